//go:build !nopictures

package service

import (
	"context"
	"errors"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/vision"
)

func init() {
	Operations["/page/image"] = (*Service).readImage
	FileLimits["/page/image"] = 16 << 20 // the page scales an image down before it sends it
}

// readImage answers with the line of read --json. The body is an image, and
// then the finished picture, whose length is the query's picture. The query's
// size, corners and pocket are the command's flags.
func (s *Service) readImage(ctx context.Context, call Call) Reply {
	if err := s.large.enter(ctx, s.MaxWait); err != nil {
		return Refusal(err)
	}
	defer s.large.leave()
	reading, err := readImage(ctx, call)
	if refusal, ok := errors.AsType[*vision.Error](err); ok {
		err = wire.NewError(refusal.Code, refusal.Cause)
	}
	return valueReply(reading, err)
}

func readImage(ctx context.Context, call Call) (none vision.Reading, err error) {
	var hints vision.Hints
	if text := call.Query.Get("size"); text != "" {
		size, err := notation.ParseSize(text)
		if err != nil {
			return none, wire.NewError(wire.BadOption, err)
		}
		hints.Columns, hints.Rows = size.W, size.H
	}
	if hints.Corners, err = vision.ParseCorners(call.Query.Get("corners")); err != nil {
		return none, err
	}
	if hints.Pocket, err = vision.ParsePocket(call.Query.Get("pocket")); err != nil {
		return none, err
	}
	end := len(call.Body)
	if text := call.Query.Get("picture"); text != "" {
		length, err := strconv.Atoi(text)
		if err != nil || length < 0 || length > end {
			return none, wire.NewError(wire.BadOption, message.ImageBadPictureLength.With())
		}
		end -= length
		if hints.Finished, err = decodeImage(call, call.Body[end:]); err != nil {
			return none, err
		}
	}
	photo, err := decodeImage(call, call.Body[:end])
	if err != nil {
		return none, err
	}
	return vision.Read(ctx, photo, hints)
}

// decodeImage charges an image's pixels before it decodes them. What reading
// it takes after that is bounded, and has the memory of the call's place in the queue.
func decodeImage(call Call, file string) (*vision.Image, error) {
	config, format, err := image.DecodeConfig(strings.NewReader(file))
	if pixels := int64(config.Width) * int64(config.Height); err == nil && pixels <= vision.MaxPixels { // Decode refuses the others
		if err := call.reserve(pixels * bytesPerPixel(format, config, file)); err != nil {
			return nil, err
		}
	}
	return vision.Decode(strings.NewReader(file))
}

// bytesPerPixel returns the most that Go's decoder of a format holds.
func bytesPerPixel(format string, config image.Config, file string) int64 {
	const progressiveJPEG = "\xff\xc2" // the marker of its frame; it keeps four bytes for each sample as well
	switch {
	case format == "jpeg" && strings.Contains(file, progressiveJPEG):
		return 16
	case format == "jpeg":
		return 4
	case config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model:
		return 16
	}
	return 8 // an interlaced or partial frame is decoded apart, and then copied
}
