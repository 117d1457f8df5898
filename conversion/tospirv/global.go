package tospirv

import (
	"errors"
	"fmt"
	"slices"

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
			if l.globals == nil {
				l.globals = map[*ir.Op]*globals{}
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

// workgroupName returns an unused name for the variable of an allocation.
func (g *globals) workgroupName() string {
	for {
		name := fmt.Sprintf("__workgroup_mem__%d", g.workgroups)
		g.workgroups++
		if g.symbols[name] == nil {
			return name
		}
	}
}

func newGlobal(b *ir.Builder, name string, t *spirv.PointerType) *ir.Op {
	return spirv.GlobalVariableOpArgs{Type: t, SymName: name}.Build(b).Operation()
}

func addressOf(b *ir.Builder, name string, t *spirv.PointerType) *ir.Value {
	return spirv.AddressOfOpArgs{Pointer: t, Variable: name}.Build(b).Pointer()
}

// globalStorage returns the type of the variable for a memref.global.
func (l *lowering) globalStorage(op memref.GlobalOp) (*spirv.PointerType, error) {
	t := op.Type()
	switch value := op.InitialValue(); {
	case value == ir.Attribute(ir.Unit) && isIn(t, spirv.StorageClassWorkgroup):
		return l.storageFor(t, spirv.StorageClassWorkgroup)
	case value == ir.Attribute(ir.Unit) && isIn(t, spirv.StorageClassPrivate):
		return l.storageFor(t, spirv.StorageClassPrivate)
	case value == nil || value == ir.Attribute(ir.Unit) || !op.Constant():
		return nil, errors.New(
			"a global must be constant, or uninitialized in Workgroup or Private storage; pass other data as an argument")
	case !l.types.finishing:
		return nil, errors.New("only --compile-to-spirv lowers a constant global")
	case l.types.target.isKernel():
		return l.storageFor(t, spirv.StorageClassUniformConstant)
	}
	return l.storageFor(t, spirv.StorageClassPrivate)
}

// global -> GlobalVariable, with a GlobalConstant to initialize it
func (l *lowering) global(op memref.GlobalOp) error {
	t, err := l.globalStorage(op)
	if err != nil {
		return err
	}
	g, err := l.globalsAround(op.Operation())
	if err != nil {
		return err
	}
	variable := spirv.GlobalVariableOpArgs{Type: t, SymName: op.SymName()}
	if op.InitialValue() != ir.Attribute(ir.Unit) {
		value, err := l.contents(op, t.Pointee())
		if err != nil {
			return err
		}
		name := op.SymName() + "_value"
		for g.symbols[name] != nil {
			name += "_"
		}
		constant := spirv.GlobalConstantOpArgs{SymName: name, Type: t.Pointee(), Value: value}
		g.symbols[name] = constant.Build(l.Builder).Operation()
		variable.Initializer = ir.NewSymbolRef(name)
	}
	built := variable.Build(l.Builder).Operation()
	if err := l.align(built, op); err != nil {
		return err
	}
	g.symbols[op.SymName()] = built
	return l.Replace(op)
}

// contents returns a global's initial value as a constant of t, an array of cells or a struct around one.
func (l *lowering) contents(op memref.GlobalOp, t ir.Type) (ir.Attribute, error) {
	if wrapper, ok := t.(*spirv.StructType); ok {
		array, err := l.contents(op, wrapper.Members()[0].Declared())
		if err != nil {
			return nil, err
		}
		return ir.NewArray(array), nil
	}
	array := t.(*spirv.ArrayType)
	width := bitsOf(l.types.inMemory(op.Type().Elem()))
	count := bitsOf(array.Elem()) / width
	if _, isComplex := op.Type().Elem().(*ir.ComplexType); isComplex && op.Type().Layout() == nil {
		return complexTable(op.InitialValue(), array)
	}
	if op.Type().Layout() != nil || !spirv.IsScalar(array.Elem()) || count > 1 && isFloat(array.Elem()) {
		return nil, errors.New("a constant global must be a row-major array of scalars that the target has")
	}
	elements, err := elementsOf(op.InitialValue(), int64(array.Count()))
	if err != nil {
		return nil, err
	}
	if count > 1 {
		elements = packElements(elements, count, width, array.Elem())
	} else if err := convertScalars(elements, array.Elem()); err != nil {
		return nil, err
	}
	return ir.NewDense(ir.TensorOf([]int64{int64(array.Count())}, array.Elem()), elements...), nil
}

// packElements puts count elements in each cell. One element stands for as many as are needed.
func packElements(elements []ir.Attribute, count, width int64, cell ir.Type) (cells []ir.Attribute) {
	if len(elements) == 1 {
		elements = slices.Repeat(elements, int(count))
	}
	for group := range slices.Chunk(elements, int(count)) {
		var word int64
		for i, element := range group {
			var n int64
			switch element := element.(type) {
			case *ir.IntegerAttr:
				n = int64(element.Uint())
			case *ir.FloatAttr:
				n = element.Bits().Int64()
			}
			word |= (n & (1<<width - 1)) << (int64(i) * width)
		}
		cells = append(cells, ir.NewInt(cell, word))
	}
	return cells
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
	if err != nil {
		return fmt.Errorf("@%s is not lowered: %w", op.Name(), err)
	}
	if t == nil {
		return fmt.Errorf("@%s is not a global variable", op.Name())
	}
	return l.allocated(op.Operation(), addressOf(l.Builder, op.Name(), t))
}
