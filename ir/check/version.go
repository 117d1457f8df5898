package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// A version is the op of a pass as it was at some time, ready to be run.
//
// If that op is a symbol table, it holds all that its functions can name, and a copy of it is enough. A function names
// what stands around it, but to copy the module for each function of a nested pipeline would take quadratic time. So
// the module is copied once, as a setting, and each version of each function is put at the end of that copy while it
// is compared. Both versions then call the callees as they were when the setting was made. That is enough, since a pass
// on one function cannot rely on another, and each callee is checked in its own turn.
type version struct {
	root      *ir.Op
	functions functions
	*world
	setting *setting
	// uses is made when it is first needed.
	uses *ir.SymbolUses
	// same remembers which of the symbols in root a pass has left as they were.
	same map[*ir.Op]bool
	// symbols has each op that has a name, and paths is its inverse.
	symbols map[path]*ir.Op
	paths   map[*ir.Op]path
}

// setting is what stands around the ops that a pass runs on.
type setting struct {
	auditor *auditor
	// table is the real symbol table, and last is the op in it that the last pass ran on or in. Both are nil, as are
	// the copy and its world, if the pass's op needs nothing around it.
	table, last *ir.Op
	copy        *ir.Op
	world       *world
	// served counts the versions that the world has run.
	served int
}

// maxServed is how many versions share a machine, which keeps all that it has compiled.
const maxServed = 1024

// settingFor returns a setting for op. The last one serves until a pipeline starts again from the top of its table.
func (a *auditor) settingFor(op *ir.Op) *setting {
	if op.Has(ir.SymbolTable) || op.Parent() == nil {
		return &setting{auditor: a}
	}
	member, table := op, op.Parent()
	for table.Parent() != nil && (!table.Has(ir.SymbolTable) || !table.Has(ir.IsolatedFromAbove)) {
		member, table = table, table.Parent()
	}
	s := a.setting
	if s == nil || s.table != table || s.last.Block() != member.Block() || member.IsBefore(s.last) {
		s = &setting{auditor: a, table: table, copy: table.Clone(nil)}
	}
	s.last = member
	return s
}

// insert puts a copy of the pass's op in the setting. Its name still means the symbol that was there first.
func (s *setting) insert(op *ir.Op) {
	if s.copy == nil {
		return
	}
	for _, region := range s.copy.Regions() {
		if block := region.Entry(); block != nil {
			block.Insert(op, nil)
			return
		}
	}
}

func (s *setting) remove(op *ir.Op) {
	if s.copy != nil {
		op.Detach()
	}
}

// place makes a version of a copy of the pass's op.
func (s *setting) place(op *ir.Op) *version {
	v := &version{root: op, setting: s, same: map[*ir.Op]bool{}}
	v.symbols, v.paths = symbolsIn(op)
	v.functions = functionsIn(op)
	if s.copy == nil {
		v.world = newWorld(op, s.auditor.Semantics)
		return v
	}
	if s.served%maxServed == 0 {
		s.world = newWorld(s.copy, s.auditor.Semantics)
	}
	s.served++
	v.world = s.world
	s.insert(op)
	return v
}

// view makes a version of the real op, which lasts only until the next pass.
func (s *setting) view(op *ir.Op) *version {
	if s.copy != nil {
		op = op.Clone(nil)
	}
	return s.place(op)
}

func (v *version) release() { v.setting.remove(v.root) }

// isPrivate reports whether a pass on the version's root knows all the callers of a function.
func (v *version) isPrivate(function *ir.Op) bool {
	if function.IsPublic() {
		return false
	}
	if v.uses == nil {
		v.uses = ir.FindSymbolUses(v.root)
	}
	return v.uses.SeesAll(function)
}

// path tells a symbol from the others inside a pass's op, and is the same before and after the pass.
// It lists the names that lead to the symbol. A table that has no name is known by its number.
type path string

func symbolsIn(root *ir.Op) (map[path]*ir.Op, map[*ir.Op]path) {
	symbols, paths := map[path]*ir.Op{}, map[*ir.Op]path{}
	eachSymbol(root, "", func(op *ir.Op, p path) { symbols[p], paths[op] = op, p })
	return symbols, paths
}

// eachSymbol visits op and the symbols inside it, in the order of the text.
func eachSymbol(op *ir.Op, at path, visit func(op *ir.Op, at path)) {
	visit(op, at)
	seen := map[string]int{}
	var search func(parent *ir.Op)
	search = func(parent *ir.Op) {
		for _, region := range parent.Regions() {
			for block := range region.Blocks() {
				for inner := range block.Ops() {
					name, isNamed := inner.SymbolName()
					if !isNamed && !inner.Has(ir.SymbolTable) {
						search(inner)
						continue
					}
					seen[name]++
					eachSymbol(inner, at+path(fmt.Sprintf("%q%d", name, seen[name])), visit)
				}
			}
		}
	}
	search(op)
}

// functions are those that have a body.
type functions struct {
	order []path
	at    map[path]*ir.Op
}

func functionsIn(root *ir.Op) functions {
	all := functions{at: map[path]*ir.Op{}}
	eachSymbol(root, "", func(op *ir.Op, p path) {
		if body, _ := ir.CallableRegion(op); body != nil && ir.Is[ir.Function](op) {
			all.order, all.at[p] = append(all.order, p), op
		}
	})
	return all
}

func signatureOf(function *ir.Op) *ir.FunctionType {
	view, _ := ir.As[ir.Function](function)
	return view.Signature()
}

// nameOf returns a symbol's name for a message, with those of the tables around it but the outermost.
func nameOf(symbol *ir.Op) string {
	var names []string
	for op := symbol; op != nil && (op == symbol || op.Parent() != nil); op = op.Parent() {
		if name, ok := op.SymbolName(); ok {
			names = append(names, ir.NewSymbolRef(name).String())
		}
	}
	slices.Reverse(names)
	return strings.Join(names, "::")
}

// isChanged reports whether the pass has changed a function, or anything that it names, however indirectly.
func (c *change) isChanged(function *ir.Op) bool {
	reached, isAll := c.before.reach(function)
	if !isAll {
		reached = []*ir.Op{c.before.root}
	}
	return slices.ContainsFunc(reached, func(symbol *ir.Op) bool {
		p, isInside := c.before.paths[symbol]
		if !isInside {
			return false
		}
		same, isKnown := c.before.same[symbol]
		if !isKnown {
			other := c.after.symbols[p]
			same = other != nil && areIdentical(symbol, other)
			c.before.same[symbol] = same
		}
		return !same
	})
}

// reachesStub reports whether a function, or one that it names, has become a stub.
func (c *change) reachesStub(function *ir.Op) bool {
	reached, _ := c.before.reach(function)
	return slices.ContainsFunc(reached, c.isStub)
}

// isStub reports whether the pass has put another kind of function in a symbol's place, and made one of the same name
// elsewhere. A lowering of kernels does so, to leave the launches something to name.
func (c *change) isStub(symbol *ir.Op) bool {
	p, isInside := c.before.paths[symbol]
	if after := c.after.functions.at[p]; !isInside || after == nil || after.Name() == symbol.Name() {
		return false
	}
	if c.gained == nil {
		c.gained = map[string]bool{}
		for p, op := range c.after.functions.at {
			if name, _ := op.SymbolName(); c.before.symbols[p] == nil {
				c.gained[name] = true
			}
		}
	}
	name, _ := symbol.SymbolName()
	return c.gained[name]
}

// areIdentical is [ir.Op.Equivalent], but does not trust an op that says that it is commutative.
func areIdentical(a, b *ir.Op) bool {
	if !a.Equivalent(b) {
		return false
	}
	these, those := slices.Collect(a.Walk()), slices.Collect(b.Walk())
	var counterparts ir.Mapping
	pair := func(from, to []*ir.Value) {
		for i, v := range from {
			counterparts.Map(v, to[i])
		}
	}
	for i, op := range these {
		pair(op.Results(), those[i].Results())
		if op != a && op.Prev() == nil {
			pair(op.Block().Args(), those[i].Block().Args())
		}
	}
	for i, op := range these {
		for n, operand := range op.Operands() {
			if op.Has(ir.Commutative) && counterparts.Value(operand) != those[i].Operand(n) {
				return false
			}
		}
	}
	return true
}
