package gpu

import (
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// indexName returns a name such as "thread_id_x".
func indexName(op ir.View, axis Dimension) string {
	return strings.TrimPrefix(op.OpName(), "gpu.") + "_" + axis.String()
}

// ResultName implements ir.ResultNamer.
func (op ThreadIdOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op BlockIdOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op BlockDimOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op GridDimOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op GlobalIdOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op ClusterIdOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op ClusterDimOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op ClusterBlockIdOp) ResultName(int) string { return indexName(op, op.Dimension()) }

// ResultName implements ir.ResultNamer.
func (op ClusterDimBlocksOp) ResultName(int) string { return indexName(op, op.Dimension()) }
