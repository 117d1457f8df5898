package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
)

// verifyStructure checks the counts on which accessors rely, and where the op stands.
func (v *Verifier) verifyStructure(op *Op) error {
	def := op.info
	lastRegion := Single
	if n := len(def.Regions); n > 0 {
		lastRegion = def.Regions[n-1].Arity
	}
	if err := errors.Join(
		verifyCount("region", len(op.Regions()), len(def.Regions), lastRegion != Single),
		verifyGroups("result", def.Results, def.sizesSlot(SizedResults), op, len(op.results)),
		verifyCount("successor", len(op.Successors()), len(def.Successors), slices.Contains(def.Successors, Variadic)),
		verifyGroups("operand", def.Operands, def.sizesSlot(SizedOperands), op, len(op.operands)),
	); err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), "\n", ", and "))
	}
	if def.Parents != nil {
		if parent := op.Parent(); parent == nil || !slices.Contains(def.Parents, parent.Name()) {
			return fmt.Errorf("must be directly inside '%s'", strings.Join(def.Parents, "' or '"))
		}
	}
	for i, r := range op.Regions() {
		switch {
		case r.first == nil:
			continue
		case op.Has(SingleBlock|GraphRegions) && r.first != r.last:
			return fmt.Errorf("may have only one block in region #%d", i)
		case op.Has(NoRegionArguments) && len(r.first.args) > 0:
			return fmt.Errorf("may have no arguments in region #%d", i)
		}
	}
	return nil
}

func verifyCount(what string, have, declared int, lastIsVariadic bool) error {
	switch {
	case lastIsVariadic && have < declared-1:
		return fmt.Errorf("needs at least %s, but has %d", english.Counted(declared-1, what), have)
	case !lastIsVariadic && have != declared:
		return fmt.Errorf("needs %s, but has %d", english.Counted(declared, what), have)
	}
	return nil
}

// verifyGroups checks that total operands or results can be divided among the declared groups.
func verifyGroups(what string, groups []ValueDef, sizesSlot int, op *Op, total int) error {
	fixed := 0
	for i := range groups {
		if groups[i].Arity == Single {
			fixed++
		}
	}
	flexible := len(groups) - fixed
	var sizes Attribute
	switch {
	case sizesSlot >= 0:
		sizes = op.slots[sizesSlot]
		if err := verifySizes(op.info.Attrs[sizesSlot].Name, sizes, len(groups), total); err != nil {
			return err
		}
	case flexible == 0:
		return verifyCount(what, total, fixed, false)
	case total < fixed:
		return fmt.Errorf("needs at least %s, but has %d", english.Counted(fixed, what), total)
	case (total-fixed)%flexible != 0:
		return fmt.Errorf("needs the same number of %ss in each of its %d lists", what, flexible)
	}
	for g, group := range groups {
		start, end := groupBounds(groups, sizes, total, g)
		size := end - start
		if group.Arity == Single && size != 1 {
			return fmt.Errorf("needs one %s for '%s', but has %d", what, group.Name, size)
		}
		if group.Arity == Optional && size > 1 {
			return fmt.Errorf("may have at most one %s for '%s', but has %d", what, group.Name, size)
		}
	}
	return nil
}

const anyCount = -1

// verifySizes checks an attribute that splits total values into count lists. count may be anyCount.
func verifySizes(name string, a Attribute, count, total int) error {
	array, ok := a.(*DenseArrayAttr)
	if !ok || array.elem != I32 {
		return fmt.Errorf("needs the attribute '%s', an array of i32", name)
	}
	sum := int64(0)
	for _, n := range array.Ints() {
		sum += n
		if n < 0 {
			return fmt.Errorf("has a negative size in '%s'", name)
		}
	}
	if count != anyCount && len(array.Ints()) != count {
		return fmt.Errorf("needs %s in '%s', but has %d", english.Counted(count, "size"), name, len(array.Ints()))
	}
	if sum != int64(total) {
		return fmt.Errorf("has sizes in '%s' that add up to %d, not %d", name, sum, total)
	}
	return nil
}

// verifyInputs checks the declared constraints on attributes and operands.
func (v *Verifier) verifyInputs(op *Op) error {
	v.op = op
	for i, a := range op.slots {
		if err := v.verifyAttr(&op.info.Attrs[i], a); err != nil {
			return err
		}
	}
	for g := range op.info.Operands {
		def := &op.info.Operands[g]
		start, end := op.OperandRange(g)
		for i := start; i < end; i++ {
			if err := v.verifyValue("operand", i, def, op.Operand(i).typ); err != nil {
				return err
			}
		}
		if def.Arity == VariadicOfVariadic {
			name := op.info.Attrs[def.SizesSlot].Name
			if err := verifySizes(name, op.slots[def.SizesSlot], anyCount, end-start); err != nil {
				return err
			}
		}
	}
	return nil
}

// verifyAttr checks a declared attribute, which is nil if it is absent.
func (v *Verifier) verifyAttr(def *AttrDef, a Attribute) error {
	if a == nil {
		if !def.Optional && def.Default == nil {
			return fmt.Errorf("needs the attribute '%s'", def.Name)
		}
		return nil
	}
	ok, err := check(v, def.Value, a)
	if !ok {
		return fmt.Errorf("attribute '%s' must be %s, but is %s", def.Name, def.Value.Summary, a)
	}
	return err
}

func (v *Verifier) verifyValue(what string, i int, def *ValueDef, t Type) error {
	ok, err := check(v, def.Type, t)
	if ok {
		return err
	}
	name := ""
	if def.Name != "" {
		name = " ('" + def.Name + "')"
	}
	return fmt.Errorf("%s #%d%s must be %s, but has type '%s'", what, i, name, def.Type.Summary, t)
}

// verifyDeclared checks every constraint that the definition states.
func (v *Verifier) verifyDeclared(op *Op) error {
	if err := v.verifyInputs(op); err != nil {
		return err
	}
	def := op.info
	for g := range def.Results {
		results := op.resultGroup(g)
		for i := range results {
			if err := v.verifyValue("result", results[i].Index(), &def.Results[g], results[i].typ); err != nil {
				return err
			}
		}
	}
	for i := range def.Checks {
		ok, err := check(v, def.Checks[i], op)
		if err != nil {
			return err
		}
		if !ok {
			return fmt.Errorf("requires that %s", def.Checks[i].Summary)
		}
	}
	for i, r := range op.Regions() {
		declared := &def.Regions[min(i, len(def.Regions)-1)] // Only the last can be variadic.
		ok, err := check(v, declared.Shape, r)
		if err != nil {
			return err
		}
		if !ok {
			return fmt.Errorf("region #%d ('%s') must be %s", i, declared.Name, declared.Shape.Summary)
		}
	}
	return nil
}

// verifyInferred checks that the op has the result types that its hook would infer.
func verifyInferred(op *Op) error {
	if op.info.InferResults == nil {
		return nil
	}
	inferred, err := op.info.InferResults(op)
	if errors.Is(err, ErrNotImplemented) {
		return nil
	}
	if err != nil {
		return err
	}
	given := op.ResultTypes()
	matches := slices.Equal(inferred, given)
	if matcher, ok := op.View().(ResultMatcher); ok {
		matches = matcher.ResultsMatch(inferred, given)
	}
	if !matches {
		return fmt.Errorf("has the result types %v, but its operands and attributes give %v", given, inferred)
	}
	return nil
}

// ErrNotImplemented is what the stub of an inferResultTypes hook returns.
var ErrNotImplemented = errors.New("cannot infer its result types: inferResultTypes is not implemented")
