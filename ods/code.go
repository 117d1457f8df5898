package ods

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/version"
)

// Code is a Go expression or type. It names packages by import path, so it can stand in any file.
type Code string

// Control characters mark what is not plain text. Users' strings are quoted, so they hold none.
const (
	pathStart = "\x00"
	pathEnd   = "\x01"
	// hooksCode stands for the dialect's Hooks, which each kind of function reaches in its own way.
	hooksCode Code = "\x02"
)

// Runtime is the import path of the package that generated code is written against.
const Runtime = library + "/ir"

const library = version.Module

var packages = map[string]string{
	"ir": Runtime, "pred": Runtime + "/pred", "directive": Runtime + "/directive", "slices": "slices", "strings": "strings",
}

// Go returns the code for Go text that may use the runtime's packages, with args for $0, $1 and so on.
func Go(text string, args ...Code) Code {
	var out strings.Builder
	size := len(text) + (len(Runtime)+len("/pred"))*min(strings.Count(text, "."), 2)
	for _, arg := range args {
		size += len(arg)
	}
	out.Grow(size)
	for afterDot := false; text != ""; {
		n := max(identifierLength(text), 1)
		if text[0] == '"' {
			literal, _ := strconv.QuotedPrefix(text) // Empty if it is malformed, which the compiler will say.
			n = max(len(literal), 1)
		}
		token, rest := text[:n], text[n:]
		switch {
		case token == "$" && rest != "" && int(rest[0]-'0') < min(len(args), 10):
			token, rest = string(args[rest[0]-'0']), rest[1:]
		case !afterDot && strings.HasPrefix(rest, ".") && packages[token] != "":
			token, rest = string(qualified(packages[token], "")), rest[1:]
		}
		out.WriteString(token)
		text, afterDot = rest, token == "."
	}
	return Code(out.String())
}

func qualified(path, name string) Code { return Code(pathStart + path + pathEnd + name) }

// Quote returns the Go string literal for text.
func Quote(text string) Code {
	// With no bare $ in it, the result is safe to use as a template.
	return Code(strings.ReplaceAll(strconv.Quote(text), "$", `\x24`))
}

func number[T int | int64 | uint64](n T) Code { return Code(fmt.Sprint(n)) }

func joinCode(codes []Code, separator string) Code {
	texts := make([]string, len(codes))
	for i, c := range codes {
		texts[i] = string(c)
	}
	return Code(strings.Join(texts, separator))
}

// Of returns the template c with x for $0.
func (c Code) Of(x Code) Code { return Code(strings.ReplaceAll(string(c), "$0", string(x))) }

// UsesHooks reports whether the code calls a hand-written function.
func (c Code) UsesHooks() bool { return strings.Contains(string(c), string(hooksCode)) }

// WithHooks returns the code with the given expression for the dialect's Hooks.
func (c Code) WithHooks(hooks Code) Code {
	return Code(strings.ReplaceAll(string(c), string(hooksCode), string(hooks)))
}

// Parts yields the code piece by piece: plain text with an empty path, or a name with its import path.
func (c Code) Parts() iter.Seq2[string, string] {
	return func(yield func(path, text string) bool) {
		for rest := string(c); rest != ""; {
			text, after, found := strings.Cut(rest, pathStart)
			if text != "" && !yield("", text) || !found {
				return
			}
			path, tail, _ := strings.Cut(after, pathEnd)
			end := identifierLength(tail)
			if rest = tail[end:]; !yield(path, tail[:end]) {
				return
			}
		}
	}
}

// Plain returns the code as it would read with each package under its own name.
func (c Code) Plain() string {
	var out strings.Builder
	for path, text := range c.WithHooks("hooks").Parts() {
		if path != "" {
			out.WriteString(path[strings.LastIndexByte(path, '/')+1:] + ".")
		}
		out.WriteString(text)
	}
	return out.String()
}
