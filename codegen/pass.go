package codegen

import (
	"cmp"

	"github.com/odsgen/odsgen/internal/generator/passdef"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

func passName(name string) *tree.Node { return tree.Qualified(passdef.RuntimePath, name) }

var (
	passType = passName("Pass")
	passList = tree.Slice(passType)
)

// listOf returns a slice with an item on each line.
func listOf(goType *tree.Node, items []*tree.Node) *tree.Node {
	if len(items) == 0 {
		return tree.Composite(goType)
	}
	return tree.Rows(goType, items...)
}

// pass writes a pass's constructors, its options, and the type whose method is its hook.
func (w writer) pass(p *passdef.Pass) {
	about := sentence(p.Constructor+" returns --"+p.Flag, p.Summary)
	head := tree.Text("func $0() $1", tree.Ident(p.Constructor), passType)
	if p.With == "" {
		w.declare(tree.Block(head, passValue(p)), about, p.Description)
	} else {
		call := tree.Text("return $0($1())", tree.Ident(p.With), tree.Ident(p.Defaults))
		w.declare(tree.Block(head, call), about, p.Description)
		head = tree.Text("func $0(defaults $1) $2", tree.Ident(p.With), tree.Ident(p.OptionsType), passType)
		w.declare(tree.Block(head, append(mapped(p.Options, optionVariable), passValue(p))...),
			p.With+" is "+p.Constructor+" with other defaults. A pipeline's text can still change them.")
		w.passOptions(p)
	}
	if p.Receiver != "" {
		w.passReceiver(p)
	}
}

func (w writer) passReceiver(p *passdef.Pass) {
	var members []*tree.Node
	if p.With != "" {
		members = append(members, tree.Ident(p.OptionsType))
	}
	counter := tree.Pointer(tree.Qualified("sync/atomic", "Int64"))
	for _, s := range p.Statistics {
		members = append(members, commented(s.Field, counter, sentence(s.Field+" is the statistic "+s.Name, s.Summary)))
	}
	w.declare(structOf(p.Receiver, members),
		p.Receiver+" is one run of --"+p.Flag+". Its method "+passdef.Hook+" is written by hand.")
}

// commented returns a struct's field under its comment.
func commented(name string, goType *tree.Node, comment ...string) *tree.Node {
	return tree.Opaque("$0$1 $2", tree.Fragment(docComment(comment...)), tree.Ident(name), goType)
}

func structOf(name string, members []*tree.Node) *tree.Node {
	if len(members) == 0 {
		return tree.Text("type $0 struct{}", tree.Ident(name))
	}
	return tree.Block(tree.Opaque("type $0 struct", tree.Ident(name)), members...)
}

// passValue returns the statement that gives the pass.Pass.
func passValue(p *passdef.Pass) *tree.Node {
	var all fields
	addList := func(name string, item *tree.Node, items []*tree.Node) {
		if len(items) > 0 {
			all.add(name, tree.Rows(tree.Slice(item), items...))
		}
	}
	all.add("Name", tree.Quote(p.Flag))
	if p.Summary != "" {
		all.add("Summary", tree.Quote(p.Summary))
	}
	if p.Anchor.Op != "" {
		all.add("Anchor", tree.Quote(p.Anchor.Op))
	}
	if p.Anchor.Interface != "" {
		all.add("RunsOn", tree.Text("ir.Is[$0]", p.Anchor.GoType))
	}
	addList("Options", passName("Setting"), mapped(p.Options, func(o *passdef.Option) *tree.Node {
		return tree.Ident(o.Local)
	}))
	addList("Statistics", passName("Statistic"), mapped(p.Statistics, func(s passdef.Statistic) *tree.Node {
		return tree.Composite(nil, keyValue("Name", tree.Quote(s.Name)), keyValue("Summary", tree.Quote(s.Summary)))
	}))
	addList("Dialects", tree.Text("func() *ir.Dialect"), mapped(p.Dialects, func(d passdef.Dialect) *tree.Node {
		return tree.Qualified(d.ImportPath, "Dialect")
	}))
	if p.GivesWay {
		all.add("GivesWay", tree.True)
	}
	run := runHook
	if p.Receiver == "" {
		run = runRules
	}
	all.add("Run", tree.Block(tree.Opaque("func(op *ir.Op, env *$0) error", passName("Env")), run(p)...))
	return tree.Opaque("return $0", tree.Keyed(passType, all...))
}

func runHook(p *passdef.Pass) (body []*tree.Node) {
	var members, options fields
	for _, o := range p.Options {
		options.add(o.Field, optionValue(o))
	}
	if options != nil {
		members.add(p.OptionsType, tree.Keyed(tree.Ident(p.OptionsType), options...))
	}
	for _, s := range p.Statistics {
		members.add(s.Field, tree.Text("env.Counter($0)", tree.Quote(s.Name)))
	}
	receiver := tree.Composite(tree.Ident(p.Receiver))
	if members != nil {
		body = append(body, tree.Text("p := $0", tree.Keyed(tree.Ident(p.Receiver), members...)))
		receiver = theP
	}
	hook := tree.Select(receiver, passdef.Hook)
	if p.Anchor.GoType == nil {
		return append(body, tree.Text("return $0(op, env)", hook))
	}
	return append(body, tree.Text("return $0($1, op, env)", passName("RunAs"), hook))
}

func runRules(p *passdef.Pass) []*tree.Node {
	patterns := tree.Go("[]ir.Pattern{}") // Each of its rules may have been left out.
	if len(p.Rules) == 1 {
		patterns = p.Rules[0]
	} else if len(p.Rules) > 1 {
		patterns = tree.Call(tree.Go("slices.Concat"), p.Rules...)
	}
	if cmp.Or(p.Enabled, p.Disabled) != nil {
		patterns = tree.Call(passName("Choose"), patterns, optionValue(p.Enabled), optionValue(p.Disabled))
	}
	return []*tree.Node{tree.Text("return env.Rewrite(op, $0...)", patterns)}
}
