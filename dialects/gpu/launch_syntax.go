package gpu

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// parseLevel reads `keyword(%id, %id, %id) in (%dim = %size, %dim = %size, %dim = %size)`.
func parseLevel(p *ir.Parser, keyword string) (ids, dims []ir.Argument, x, y, z *ir.Value) {
	pos := p.Pos()
	p.Expect(keyword)
	p.List("(", ")", func() { ids = append(ids, p.Argument(ir.Index)) })
	p.Expect("in")
	var sizes []*ir.Value
	p.List("(", ")", func() {
		dims = append(dims, p.Argument(ir.Index))
		p.Expect("=")
		sizes = append(sizes, p.Resolve(p.Operand(), ir.Index))
	})
	if len(ids) != 3 || len(sizes) != 3 {
		p.ErrorAt(pos, "the %s need three positions and three sizes, for x, y and z", keyword)
	}
	return ids, dims, sizes[0], sizes[1], sizes[2]
}

func printLevel(p *ir.Printer, keyword string, level LaunchLevel) {
	if len(level.Ids) == 0 {
		return
	}
	p.Print(" " + keyword + "(")
	p.Operands(level.Ids)
	p.Print(") in (")
	first := true
	for i, dim := range level.Dims {
		p.Comma(&first)
		p.Operand(dim)
		p.Print(" = ")
		p.Operand(level.Sizes[i])
	}
	p.Print(")")
}

// parseKernelName reads `keyword(@name)` if it comes next.
func parseKernelName(p *ir.Parser, keyword string) *ir.SymbolRefAttr {
	if !p.Accept(keyword) {
		return nil
	}
	p.Expect("(")
	name := ir.NewSymbolRef(p.Symbol())
	p.Expect(")")
	return name
}

func printKernelName(p *ir.Printer, op LaunchOp, keyword string) {
	if name := op.Op.Attr(keyword); name != nil {
		p.Print(" " + keyword + "(")
		p.Attr(name)
		p.Print(")")
	}
}

// parseBuffers reads `keyword(%a: type, ...)` if it comes next.
func parseBuffers(p *ir.Parser, keyword string) (args []ir.Argument) {
	if p.Accept(keyword) {
		p.List("(", ")", func() { args = append(args, p.TypedArgument(false)) })
	}
	return args
}

func (LaunchOp) parse(p *ir.Parser) (a LaunchOpArgs) {
	token, dependencies := parseAsyncDependencies(p)
	if token == nil && len(dependencies) > 0 && p.Strict() {
		p.Errorf("only an async launch may list tokens")
	}
	a.AsyncToken, a.AsyncDependencies = token, p.ResolveEach(dependencies, NewAsyncTokenType())
	var clusterIds, clusterDims, blockIds, gridDims, threadIds, blockDims []ir.Argument
	if p.At("clusters") {
		clusterIds, clusterDims, a.ClusterSizeX, a.ClusterSizeY, a.ClusterSizeZ = parseLevel(p, "clusters")
	}
	blockIds, gridDims, a.GridSizeX, a.GridSizeY, a.GridSizeZ = parseLevel(p, "blocks")
	threadIds, blockDims, a.BlockSizeX, a.BlockSizeY, a.BlockSizeZ = parseLevel(p, "threads")
	if p.Accept("dynamic_shared_memory_size") {
		a.DynamicSharedMemorySize = p.Resolve(p.Operand(), ir.I32)
	}
	a.Module = parseKernelName(p, "module")
	a.Function = parseKernelName(p, "function")
	workgroup := parseBuffers(p, "workgroup")
	private := parseBuffers(p, "private")
	p.SetAttr(workgroupCountName, ir.NewInt(ir.I64, int64(len(workgroup))))
	args := slices.Concat(blockIds, threadIds, gridDims, blockDims, clusterIds, clusterDims, workgroup, private)
	a.Body = p.Region(args...)
	p.AttrDict()
	return a
}

func (op LaunchOp) print(p *ir.Printer) {
	if token := op.AsyncToken(); token != nil {
		p.Print(" ")
		printAsyncDependencies(p, op.Op, token.Type(), op.AsyncDependencies())
	} else if len(op.AsyncDependencies()) > 0 { // MLIR cannot read those in the custom form.
		p.UseGenericForm()
		return
	}
	printLevel(p, "clusters", op.Clusters())
	printLevel(p, "blocks", op.Blocks())
	printLevel(p, "threads", op.Threads())
	if size := op.DynamicSharedMemorySize(); size != nil {
		p.Print(" dynamic_shared_memory_size ")
		p.Operand(size)
	}
	printKernelName(p, op, "module")
	printKernelName(p, op, "function")
	printAttributions(p, "workgroup", op.WorkgroupAttributions(), nil)
	printAttributions(p, "private", op.PrivateAttributions(), nil)
	p.Print(" ")
	p.Region(op.Body(), ir.HideArgs)
	p.AttrDict(op.Op, "operandSegmentSizes", workgroupCountName, "module", "function")
}
