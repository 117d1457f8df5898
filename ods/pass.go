package ods

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/passdef"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
)

// buildPasses adds each pass that is defined under the paths to its package.
func (l *loader) buildPasses(all []record) {
	if !l.makesPackages() || l.firstEdition {
		return
	}
	seen, byFlag := map[identity]bool{}, map[string]record{}
	for _, r := range all {
		if !r.isA("PassBase") || !l.isUnderPaths(r) || r.value("baseClass") == nil {
			continue
		}
		// A foreach makes many anonymous records in one place, and each root that includes it numbers them anew.
		id := identity{r.identity().name + " " + r.text("argument"), r.Pos}
		if seen[id] {
			continue
		}
		seen[id] = true
		if l.hasUsableFlag(r, byFlag) {
			l.within(l.packageOf(r), r, func() { l.addPass(r) })
		}
	}
}

// passMistake reports a mistake in a pass. mlir-tblgen accepts all of these, so in one of MLIR's classes it is a
// warning, which says what is done instead.
func (l *loader) passMistake(r record, pos source.Pos, instead, format string, args ...any) *source.Diagnostic {
	if r.isA("OdsgenRecord") {
		return l.errorf(pos, format, args...)
	}
	return l.warnf(pos, format+", so "+instead, args...)
}

// flagName matches what can be written both as a flag and in a pipeline.
var flagName = regexp.MustCompile(`^[^-\s\pC=(){},"'][^\s\pC=(){},"']*$`)

func (l *loader) hasUsableFlag(r record, byFlag map[string]record) bool {
	const instead = "the pass is left out"
	flag := r.textOf("argument")
	switch first := byFlag[flag]; {
	case !flagName.MatchString(flag):
		l.passMistake(r, r.Pos, instead, `%q cannot be written as a flag, as "fuse-loops" can`, flag)
	case slices.Contains(passdef.ToolFlags, flag):
		l.passMistake(r, r.Pos, instead, "every opt tool has a flag '%s' of its own", flag)
	case first.exists():
		l.passMistake(r, r.Pos, "this one is left out", "there is already a pass '%s'", flag).
			Notef(first.Pos, "the other is here")
	default:
		byFlag[flag] = r
		return true
	}
	return false
}

func (l *loader) addPass(r record) {
	origin := l.origin(r)
	if !l.spend(2 * (len(origin.Summary) + len(origin.Description))) {
		return
	}
	p := &passdef.Pass{
		Flag:        r.textOf("argument"),
		Summary:     oneLine(origin.Summary),
		Description: origin.Description,
		Source:      passdef.Source(origin.Source),
		GivesWay:    r.flag("givesWay"),
	}
	l.namePass(p, r)
	p.Anchor = l.anchorOf(r)
	p.Dialects = l.dependentDialects(r)
	fields := newScope(p.OptionsType)
	l.addOptions(p, r, fields)
	l.addStatistics(p, r, fields)
	if isPatternPass(r) {
		l.addRulesOfPass(p, r)
		l.useOptionsForRules(p, r)
	} else {
		l.addPassHook(p, origin)
	}
	if cpp := r.text("constructor"); cpp != "" {
		l.omitf(r.posOf("constructor"), "the constructor %s is C++; in Go, '%s' is made by %s.%s",
			oneLine(cpp), p.Flag, l.dialect.Package, p.Constructor)
	}
	home := passdef.Of(l.dialect)
	home.Passes = append(home.Passes, p)
}

// useOptionsForRules finds the options of RewritePassUtils, which are the only ones that a PatternPass reads.
func (l *loader) useOptionsForRules(p *passdef.Pass, r record) {
	for _, o := range p.Options {
		switch isNames := o.IsList && o.Kind == passdef.Text; {
		case isNames && o.Name == "enable-patterns":
			p.Enabled = o
		case isNames && o.Name == "disable-patterns":
			p.Disabled = o
		default:
			l.warnf(r.posOf("options"), "a PatternPass has no Go that could read the option '%s'", o.Name)
		}
	}
	for _, s := range p.Statistics {
		l.warnf(r.posOf("statistics"), "a PatternPass has no Go that could count '%s'", s.Name)
	}
}

func isPatternPass(r record) bool { return r.isA("PatternPass") && r.isA("OdsgenRecord") }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// namePass names what is generated for a pass after its record, or if that has no name after its flag.
func (l *loader) namePass(p *passdef.Pass, r record) {
	name := exportedName(r.Name)
	if r.Anonymous {
		name = exportedName(p.Flag)
	}
	stem := cmp.Or(strings.TrimSuffix(name, "Pass"), name)
	spelt := func(name string) string { return name }
	if r.isA("Unexported") && r.isA("OdsgenMark") {
		spelt = Unexported
	}
	if !isPatternPass(r) {
		p.Receiver = l.ownName(Unexported(stem)+"Pass", "Run")
	}
	p.Constructor = l.ownName(spelt(name), "Pass")
	if len(r.defs("options")) > 0 {
		p.With = l.ownName(spelt(name)+"With", "Options")
		p.OptionsType = l.ownName(spelt(name)+"Options", "Struct")
		p.Defaults = l.ownName(spelt("Default"+name)+"Options", "Struct")
	}
}

func (l *loader) addStatistics(p *passdef.Pass, r record, fields scope) {
	first := map[string]record{}
	for _, s := range r.defs("statistics") {
		name := oneLine(s.text("name"))
		if other := first[name]; other.exists() {
			l.passMistake(r, s.at, "this one is left out", "'%s' already has a statistic '%s'", p.Flag, name).
				Notef(l.blame(other.at), "the other is here")
			continue
		}
		first[name] = s
		field := fields.free(exportedName(s.text("cppName")), "Count")
		summary := oneLine(s.text("description"))
		p.Statistics = append(p.Statistics, passdef.Statistic{Name: name, Summary: summary, Field: field})
	}
}

func (l *loader) addPassHook(p *passdef.Pass, origin Origin) {
	op := cmp.Or(p.Anchor.GoType, tree.Go("*ir.Op"))
	env := tree.Pointer(tree.Qualified(passdef.RuntimePath, "Env"))
	name := tree.Quote(l.dialect.Package + "." + p.Receiver + "." + passdef.Hook)
	l.dialect.Hooks = append(l.dialect.Hooks, &Hook{
		Receiver: p.Receiver,
		Name:     passdef.Hook,
		Params:   l.vars("op $0, env $1", op, env),
		Results:  l.vars("error"),
		Doc:      "does the work of --" + p.Flag + ". It may change only what lies inside op, and op's attributes.",
		Stub:     []Code{l.publish(tree.Text("return env.NotImplemented($0)", name))},
		Origin:   origin,
	})
}
