//go:build !nopictures

package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/taquin/taquin/internal/format/render"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

func init() { Operations["/page/render"] = (*Service).render }

// drawing is a picture file; JSON carries its data as base64.
type drawing struct {
	Type string `json:"type"`
	Data []byte `json:"data"`
}

// render draws an input line's board in the query's format. A GIF animates the line's "moves".
func (s *Service) render(ctx context.Context, call Call) Reply {
	return s.admit(ctx, s.large, s.requestOf(call), func(request wire.Request) Reply {
		drawn, err := draw(request, call)
		if errors.Is(err, render.ErrTooLarge) {
			err = wire.NewError(TooLarge, err)
		}
		return valueReply(drawn, err)
	})
}

func draw(request wire.Request, call Call) (drawing, error) {
	checked := wire.Check(request)
	if checked.Err != nil {
		return drawing{}, checked.Err
	}
	scene := request.Scene()
	scene.Reserve = call.reserve
	var file bytes.Buffer
	switch call.Query.Get("format") {
	case "svg":
		err := render.SVG(&file, scene)
		return drawing{"image/svg+xml", file.Bytes()}, err
	case "png":
		err := render.PNG(&file, scene)
		return drawing{"image/png", file.Bytes()}, err
	case "gif":
		var line struct{ Moves string }
		decodeErr := json.Unmarshal([]byte(call.Body), &line)
		moves, err := grid.ParseLetters(line.Moves)
		if cmp.Or(decodeErr, err) != nil || wire.GridOf(request.Board).Play(moves) < len(moves) {
			return drawing{}, wire.NewError(wire.BadMoves, message.RenderNeedsLetters.With())
		}
		err = render.GIF(&file, scene, moves)
		return drawing{"image/gif", file.Bytes()}, err
	}
	return drawing{}, wire.NewError(wire.BadOption, message.RenderBadFormat.With())
}
