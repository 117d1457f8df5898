package ir

const moduleName = "builtin.module"

// Parse reads and verifies IR text. Unless the text is one module, its ops are put into a new one.
// file names the text in locations. A byte order mark, if there is one, gives the encoding.
func (c *Context) Parse(file, text string) (*Op, error) {
	return c.parseTop(file, text, (*Parser).asModule)
}

// ParseOp reads and verifies text that holds exactly one op, and returns that op.
func (c *Context) ParseOp(file, text string) (*Op, error) {
	return c.parseTop(file, text, (*Parser).asSingleOp)
}

// parseTop reads and verifies a whole text. rootOf turns the ops at its top level into the one op to return.
func (c *Context) parseTop(file, text string, rootOf func(p *Parser, top *Block) *Op) (root *Op, err error) {
	err = c.readTolerantly(text, func(c *Context) (err error) {
		root, err = c.parseAndVerify(file, text, rootOf)
		return err
	})
	return root, err
}

func (c *Context) parseAndVerify(file, text string, rootOf func(p *Parser, top *Block) *Op) (*Op, error) {
	var root *Op
	err := c.parse(file, text, func(p *Parser) {
		region := &Region{}
		top := region.AddBlock()
		p.topLevel(top)
		root = rootOf(p, top)
		if p.external.ofTools.groups != nil || p.external.ofDialects.groups != nil {
			root.ownParts().external = new(p.external)
		}
	})
	if err != nil {
		return nil, err
	}
	if err := c.Verify(root); err != nil {
		return nil, err
	}
	return root, nil
}

func (p *Parser) asSingleOp(top *Block) *Op {
	op := top.first
	if op == nil || op != top.last {
		p.ErrorAt(Pos{}, "expected exactly one op at the top level")
	}
	op.Detach()
	return op
}

func (p *Parser) asModule(top *Block) *Op {
	if op := top.first; op != nil && op == top.last && op.Name() == moduleName {
		return p.asSingleOp(top)
	}
	info := p.context.Op(moduleName)
	if info == nil {
		p.ErrorAt(Pos{}, "the builtin dialect is not loaded, so there is no module to hold these ops")
	}
	b := Builder{Loc: p.Loc(Pos{})}
	d := b.Draft(info)
	d.Regions(top.region)
	return b.Create(d)
}

// topLevel parses ops, aliases and metadata up to the end of the text, and appends the ops to top.
func (p *Parser) topLevel(top *Block) {
	p.typeAliases = map[string]alias[Type]{}
	p.attrAliases = map[string]alias[Attribute]{}
	p.defaultDialect = "builtin"
	scope := p.openScope()
	for p.tok.kind != tokEOF {
		switch {
		case p.tok.kind == tokHash:
			defineAlias(p, p.attrAliases, p.Attr)
		case p.tok.kind == tokBang:
			defineAlias(p, p.typeAliases, p.Type)
		case p.Accept("{-#"):
			p.metadata()
		default:
			p.blockOp(top)
		}
	}
	p.checkForwardValues()
	p.resolveLocations(top)
	p.closeScope(scope)
}
