package ir

// This file has what a rewrite needs of a Verifier, for which it has no context.

// rewriteVerifier is a Verifier together with its parts, so that a Builder allocates it once.
type rewriteVerifier struct {
	verifier Verifier
	symbols  Symbols
}

var lenientContext = &Context{AllowUnregistered: true, AllowStubs: true}

// Verifier returns the verifier that a rewrite passes to the hook of a constraint. Its Op is the op at the insertion
// point. It is valid until the next call, and until a symbol changes.
func (b *Builder) Verifier() *Verifier {
	if b.checker == nil {
		b.checker = &rewriteVerifier{}
	}
	own := b.checker
	*own = rewriteVerifier{verifier: Verifier{Symbols: &own.symbols, context: lenientContext, op: b.before}}
	return &own.verifier
}

// Stub returns the name of a hook that a constraint has called and that is not written yet, or "".
func (v *Verifier) Stub() string { return v.stub }

// VerifyOperandsOf checks all that may depend on the types of an op's operands: the op, and the op around it if it is
// a terminator. It does not enter their regions.
func (v *Verifier) VerifyOperandsOf(op *Op) error {
	if err := v.verifyShallow(op); err != nil {
		return err
	}
	if parent := op.Parent(); parent != nil && op.Has(Terminator) {
		return v.verifyShallow(parent)
	}
	return nil
}

func (v *Verifier) verifyShallow(op *Op) error {
	v.op = op
	if err := v.verifyAlone(op); err != nil {
		return blame(op, err)
	}
	if err := verifyInferred(op); err != nil {
		return blame(op, err)
	}
	if err := v.verifyNamedTraits(op, true); err != nil {
		return blame(op, err)
	}
	if err := v.runHook(op, op.info.VerifyRegions); err != nil {
		return err
	}
	if err := verifyRegionEdges(op); err != nil {
		return blame(op, err)
	}
	return v.runHook(op, op.info.VerifySymbolUses)
}
