package console

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin/internal/format/wire"
)

// Printer prints answers as solve does, and keeps the highest exit code.
type Printer struct {
	Format
	cmd    *cobra.Command
	status *Status
	exit   Exit
}

// NewPrinter returns a Printer to cmd's outputs that keeps clear of status's bar.
func NewPrinter(cmd *cobra.Command, format Format, status *Status) *Printer {
	format.Palette = PaletteFor(cmd.OutOrStdout())
	return &Printer{Format: format, cmd: cmd, status: status}
}

// Print prints one answer at once; see Format.Append for several.
func (p *Printer) Print(answer *wire.Answer, several bool) error {
	var page Page
	p.Add(&page, answer, several)
	return p.Flush(&page)
}

// Fail prints an error that ends the command, as an error line if the format
// is JSON, and returns the command's error.
func (p *Printer) Fail(cause error) error {
	if !p.JSON || ExitOf(cause) == Interrupted {
		return cause
	}
	if err := p.Print(new(wire.Failure(cause)), false); err != nil {
		return err
	}
	return p.Err()
}

// PageSize is how many bytes of output are gathered before they are printed.
const PageSize = 32 << 10

// Page is output that is ready to be printed. Goroutines can fill one each.
type Page struct {
	Text   []byte // for standard output
	Exit   Exit
	faults []fault
}

// Full reports whether the page holds enough to be worth printing.
func (p *Page) Full() bool { return len(p.Text) > PageSize || len(p.faults) > 256 }

// Take moves all that another page holds to the end of this one.
func (p *Page) Take(other *Page) {
	for _, f := range other.faults {
		p.faults = append(p.faults, fault{len(p.Text) + f.after, f.message})
	}
	if len(p.Text) == 0 && len(other.Text) > PageSize/2 { // which is not worth copying
		p.Text, other.Text = other.Text, p.Text
	}
	p.Text, p.Exit = append(p.Text, other.Text...), max(p.Exit, other.Exit)
	*other = Page{Text: other.Text[:0], faults: other.faults[:0]}
}

// fault is a message for standard error, to be printed after so much of the text.
type fault struct {
	after   int
	message string
}

// Add adds an answer to a page. It is safe for concurrent use on different pages.
func (p *Printer) Add(page *Page, answer *wire.Answer, several bool) {
	if !p.JSON && answer.Status() == wire.Failed {
		p.AddFault(page, answer)
		return
	}
	page.Text, page.Exit = p.Append(page.Text, answer, several), max(page.Exit, ExitOf(answer.Err))
}

// AddFault adds to a page, for standard error, why an answer is not solved.
func (p *Printer) AddFault(page *Page, answer *wire.Answer) {
	page.Exit = max(page.Exit, ExitOf(answer.Err))
	message := fmt.Sprintf("%s: %s%s\n", p.cmd.Root().Name(), place(answer.Source, answer.Line), Printable(answer.Reason()))
	page.faults = append(page.faults, fault{len(page.Text), message})
}

// Flush prints a page and empties it.
func (p *Printer) Flush(page *Page) error {
	p.exit = max(p.exit, page.Exit)
	text, faults, printed := page.Text, page.faults, 0
	*page = Page{Text: text[:0], faults: faults[:0]}
	for _, fault := range faults {
		if err := p.write(text[printed:fault.after]); err != nil {
			return err
		}
		printed = fault.after
		_ = p.status.Print(p.cmd.ErrOrStderr(), []byte(fault.message)) // there is nowhere left to report a failure
	}
	return p.write(text[printed:])
}

func (p *Printer) write(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	return p.status.Print(p.cmd.OutOrStdout(), text)
}

// Err returns the command's error for all that was printed: nil or an Exit.
func (p *Printer) Err() error {
	if p.cmd.Context().Err() != nil {
		return Interrupted
	}
	return p.exit.Err()
}
