package transform

import (
	"strconv"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// table is a symbol table that outlining adds to.
type table struct {
	symbols map[string]*ir.Op
	// coming has the symbols that its kernels need, and reserved their names.
	coming   map[*ir.Op]bool
	reserved map[string]bool
	// suffixes has the next number to try after a name.
	suffixes map[string]int
}

func (o *outliner) tableOf(module *ir.Op) *table {
	if o.tables[module] == nil {
		t := &table{
			symbols: map[string]*ir.Op{}, coming: map[*ir.Op]bool{}, reserved: map[string]bool{}, suffixes: map[string]int{},
		}
		for op := range module.Region(0).Entry().Ops() {
			if name, ok := op.SymbolName(); ok {
				t.symbols[name] = op
			}
		}
		o.tables[module] = t
	}
	return o.tables[module]
}

// freshName returns the name wanted, with a number after it if the table or one of the symbols to come has it.
func (t *table) freshName(wanted string) string {
	name := wanted
	for t.symbols[name] != nil || t.reserved[name] {
		name = wanted + "_" + strconv.Itoa(t.suffixes[wanted])
		t.suffixes[wanted]++
	}
	return name
}

func nameOf(symbol *ir.Op) string {
	name, _ := symbol.SymbolName()
	return name
}

// need is the symbols that the kernel of one launch is the first in its module to use.
type need struct {
	module  gpu.GPUModuleOp
	launch  ir.Location
	symbols []*ir.Op
}

// reserveSymbols returns the symbols outside the launch that its body uses, directly or through others, and that are
// not coming to t already. Kernels are left out, since a launch finds one from anywhere in the host's module.
func (o *outliner) reserveSymbols(t *table, launch gpu.LaunchOp) []*ir.Op {
	reached := []*ir.Op{launch.Op}
	for i := 0; i < len(reached); i++ {
		for op := range reached[i].Walk() {
			if ir.Is[gpu.LaunchOp](op) {
				continue // It names a kernel that is yet to be made.
			}
			for use := range o.uses.By(op) {
				symbol := use.Symbol
				if symbol == nil || use.Part > 0 || t.coming[symbol] || reached[i].Contains(symbol) ||
					ir.Is[gpu.GPUModuleOp](symbol) || ir.Is[gpu.BinaryOp](symbol) {
					continue
				}
				t.coming[symbol], t.reserved[nameOf(symbol)] = true, true
				reached = append(reached, symbol)
			}
		}
	}
	return reached[1:]
}

func (o *outliner) copySymbols(env *pass.Env) error {
	for _, need := range o.needs {
		t := o.tableOf(need.module.Op)
		for _, symbol := range need.symbols {
			name := nameOf(symbol)
			there := t.symbols[name]
			if there == nil {
				t.symbols[name] = ir.AtEnd(need.module.BodyRegion().Entry()).Insert(symbol.Clone(nil))
				warnIfVariable(env, need, symbol)
			} else if !standsFor(there, symbol) {
				return ir.Errorf(need.launch, "the kernel uses %s, but its module %s has another symbol of that name",
					ir.NewSymbolRef(name), ir.NewSymbolRef(need.module.SymName())).Notef(there.Loc(), "defined here")
			}
		}
	}
	return nil
}

// standsFor reports whether a kernel may use its module's own symbol in place of the host's.
func standsFor(own, host *ir.Op) bool {
	f, isFunction := ir.As[ir.Function](own)
	declared, isHostFunction := ir.As[ir.Function](host)
	if isFunction && isHostFunction && host.Region(0).Entry() == nil {
		return f.Signature() == declared.Signature()
	}
	return own.Equivalent(host)
}

func warnIfVariable(env *pass.Env, need need, symbol *ir.Op) {
	if global, ok := ir.As[memref.GlobalOp](symbol); ok && !global.Constant() && global.InitialValue() != nil {
		env.Warn(ir.Errorf(need.launch, "the kernel gets its own copy of %s, and so does not share it with the host",
			ir.NewSymbolRef(nameOf(symbol))))
	}
}
