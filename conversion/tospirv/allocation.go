package tospirv

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// globals is the global variables of one module.
type globals struct {
	body    *ir.Block
	symbols map[string]*ir.Op
	// workgroups counts the variables made for allocations.
	workgroups int
}

// globalsAround returns those of the nearest symbol table around op.
func (l *lowering) globalsAround(op *ir.Op) (*globals, error) {
	for table := op.Parent(); table != nil; table = table.Parent() {
		if !table.Has(ir.SymbolTable) {
			continue
		}
		if l.globals[table] == nil {
			g := &globals{body: table.Region(0).Entry(), symbols: map[string]*ir.Op{}}
			for member := range g.body.Ops() {
				if name, ok := member.SymbolName(); ok {
					g.symbols[name] = member
				}
			}
			l.globals[table] = g
		}
		return l.globals[table], nil
	}
	return nil, errors.New("no module lies around it to hold a global variable")
}

func (g *globals) declare(l *lowering, name string, t *spirv.PointerType) *ir.Op {
	defer l.Save()()
	l.SetStart(g.body)
	g.symbols[name] = newGlobal(l.Builder, name, t)
	return g.symbols[name]
}

func newGlobal(b *ir.Builder, name string, t *spirv.PointerType) *ir.Op {
	return spirv.GlobalVariableOpArgs{Type: t, SymName: name}.Build(b).Operation()
}

func addressOf(b *ir.Builder, name string, t *spirv.PointerType) *ir.Value {
	return spirv.AddressOfOpArgs{Pointer: t, Variable: name}.Build(b).Pointer()
}

// storageFor returns the type of a variable that holds all of a memref.
func (l *lowering) storageFor(t *ir.MemRefType, class spirv.StorageClass) (*spirv.PointerType, error) {
	if count, err := l.types.extent(t); err != nil || count == 0 {
		return nil, fmt.Errorf("a SPIR-V variable needs a static size above zero, which %s does not have", t)
	}
	return l.types.pointer(t, class)
}

// allocated makes the memory behind pointer the result of op.
func (l *lowering) allocated(op *ir.Op, pointer *ir.Value) error {
	if l.types.target.isKernel() {
		return l.define(op, view{origin: pointer, at: ir.Static(0), first: pointer})
	}
	return l.define(op, view{origin: pointer, skew: ir.Static(0)})
}

func isIn(t ir.Type, class spirv.StorageClass) bool {
	return t.(ir.BaseMemRefType).Space() == ir.Attribute(spirv.NewStorageClassAttr(class))
}

var errHeap = errors.New("a device has no heap: only Workgroup memory can be allocated, and alloca gives private memory")

// alloc in Workgroup storage -> a global variable
func (l *lowering) alloc(op memref.AllocOp) error {
	if !isIn(op.MemrefType(), spirv.StorageClassWorkgroup) {
		return errHeap
	}
	t, err := l.storageFor(op.MemrefType(), spirv.StorageClassWorkgroup)
	if err != nil {
		return err
	}
	g, err := l.globalsAround(op.Operation())
	if err != nil {
		return err
	}
	var name string
	for ; name == "" || g.symbols[name] != nil; g.workgroups++ {
		name = fmt.Sprintf("__workgroup_mem__%d", g.workgroups)
	}
	g.declare(l, name, t)
	return l.allocated(op.Operation(), addressOf(l.Builder, name, t))
}

// dealloc of Workgroup storage -> nothing
func (l *lowering) dealloc(op memref.DeallocOp) error {
	if _, lowered := l.views[op.Memref()]; !lowered || !isIn(op.Memref().Type(), spirv.StorageClassWorkgroup) {
		return errHeap
	}
	return l.replace(op.Operation())
}

// alloca -> a Function variable
func (l *lowering) alloca(op memref.AllocaOp) error {
	if _, ok := op.MemrefType().Space().(*spirv.StorageClassAttr); !ok || isIn(op.MemrefType(), spirv.StorageClassWorkgroup) {
		return errors.New("it needs a SPIR-V storage class, and not Workgroup, which is for alloc")
	}
	t, err := l.storageFor(op.MemrefType(), spirv.StorageClassFunction)
	if err != nil {
		return err
	}
	return l.allocated(op.Operation(), l.variable(op.Operation(), t))
}

// globalStorage returns the type of the variable for a memref.global.
func (l *lowering) globalStorage(op memref.GlobalOp) (*spirv.PointerType, error) {
	if op.InitialValue() == ir.Attribute(ir.Unit) {
		for _, class := range []spirv.StorageClass{spirv.StorageClassWorkgroup, spirv.StorageClassPrivate} {
			if isIn(op.Type(), class) {
				return l.storageFor(op.Type(), class)
			}
		}
	}
	return nil, errors.New("only an uninitialized global in Workgroup or Private storage can be lowered; pass other data as an argument")
}

// global -> GlobalVariable
func (l *lowering) global(op memref.GlobalOp) error {
	t, err := l.globalStorage(op)
	if err != nil {
		return err
	}
	g, err := l.globalsAround(op.Operation())
	if err != nil {
		return err
	}
	g.symbols[op.SymName()] = newGlobal(l.Builder, op.SymName(), t)
	return l.replace(op.Operation())
}

// get_global @g -> addressof @g
func (l *lowering) getGlobal(op memref.GetGlobalOp) error {
	g, err := l.globalsAround(op.Operation())
	if err != nil {
		return err
	}
	var t *spirv.PointerType
	switch global := g.symbols[op.Name()].View().(type) {
	case spirv.GlobalVariableOp:
		t, _ = global.Type().(*spirv.PointerType)
	case memref.GlobalOp:
		t, err = l.globalStorage(global)
	}
	if t == nil {
		return errors.Join(err, fmt.Errorf("@%s is not lowered", op.Name()))
	}
	return l.allocated(op.Operation(), addressOf(l.Builder, op.Name(), t))
}
