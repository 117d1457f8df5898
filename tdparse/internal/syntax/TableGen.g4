// The TableGen language. After a change, run `go generate ./tdparse/...`.
//
// The grammar is LL(1), apart from the dangling else, so ANTLR decides with a switch on one token.
// The scanner makes that possible: a bracket or brace that follows a value is INDEX or RANGE,
// and a `#` that ends a name is LAST_PASTE. Actions build the syntax tree; no parse tree is kept.
parser grammar TableGen;

options { superClass = builder; }

tokens {
  ID, INT, BINARY, STRING, CODE, VARNAME, BANG, INVALID,
  ASSERT, BIT, BITS, CLASS, CODE_TYPE, DAG, DEF, DEFM, DEFSET, DEFTYPE, DEFVAR, DUMP, ELSE, FALSE,
  FIELD, FOREACH, IF, IN, INT_TYPE, LET, LIST, MULTICLASS, STRING_TYPE, THEN, TRUE,
  MINUS, LBRACKET, INDEX, RBRACKET, LBRACE, RANGE, RBRACE, LPAREN, RPAREN, LESS, GREATER,
  COLON, SEMI, COMMA, DOT, ELLIPSIS, EQUAL, QUESTION, PASTE, LAST_PASTE
}

@header {
import "github.com/odsgen/odsgen/tdparse/internal/ast"
}

file : (s=statement { p.statements = append(p.statements, $s.node) })* EOF ;

statement returns [ast.Stmt node]
@init { p.enter() }
@after { p.leave() }
  : CLASS ID a=parameters b=parents c=body
    { $node = &ast.Class{Name: name($ID), Params: $a.nodes, Parents: $b.nodes, Body: $c.nodes} }
  | MULTICLASS ID a=parameters b=parents m=multiclassBody
    { $node = &ast.Multiclass{Name: name($ID), Params: $a.nodes, Parents: $b.nodes, Body: $m.nodes} }
  | DEF n=recordName b=parents c=body
    { $node = &ast.Def{Pos: pos($DEF), Name: $n.node, Parents: $b.nodes, Body: $c.nodes} }
  | DEFM n=recordName b=parents SEMI
    { $node = &ast.Defm{Pos: pos($DEFM), Name: $n.node, Parents: $b.nodes} }
  | DEFSET t=valueType ID EQUAL l=block
    { $node = &ast.Defset{Name: name($ID), Type: $t.node, Body: $l.nodes} }
  | DEFTYPE ID EQUAL t=valueType SEMI
    { $node = &ast.Deftype{Name: name($ID), Type: $t.node} }
  | LET s=assignments IN g=group
    { $node = &ast.Let{Assigns: $s.nodes, Body: $g.nodes} }
  | FOREACH ID EQUAL r=piece IN g=group
    { $node = &ast.Foreach{Var: name($ID), Over: $r.node, Body: $g.nodes} }
  | IF v=value THEN g=group { choice := &ast.If{Cond: $v.node, Then: $g.nodes}; $node = choice }
    (ELSE g=group { choice.Else = $g.nodes })?
  | x=anywhere { $node = $x.node }
  ;

// The statements that may also stand in the body of a record.
anywhere returns [ast.Stmt node]
  : DEFVAR ID EQUAL v=value SEMI { $node = &ast.Defvar{Name: name($ID), Value: $v.node} }
  | ASSERT v=value COMMA m=value SEMI { $node = &ast.Assert{Cond: $v.node, Message: $m.node} }
  | DUMP m=value SEMI { $node = &ast.Dump{Pos: pos($DUMP), Message: $m.node} }
  ;

group returns [[]ast.Stmt nodes]
  : s=statement { $nodes = []ast.Stmt{$s.node} }
  | b=block { $nodes = $b.nodes }
  ;

block returns [[]ast.Stmt nodes]
  : LBRACE (s=statement { $nodes = append($nodes, $s.node) })* RBRACE ;

multiclassBody returns [[]ast.Stmt nodes]
  : SEMI
  | (LBRACE | RANGE) (s=statement { $nodes = append($nodes, $s.node) })+ RBRACE
  ;

body returns [[]ast.Stmt nodes]
  : SEMI
  | (LBRACE | RANGE)
    ( FIELD d=declaration SEMI { $d.node.IsFieldKw = true; $nodes = append($nodes, $d.node) }
    | d=declaration SEMI { $nodes = append($nodes, $d.node) }
    | LET a=assignment SEMI { $nodes = append($nodes, $a.node) }
    | x=anywhere { $nodes = append($nodes, $x.node) }
    )* RBRACE
  ;

parameters returns [[]*ast.Decl nodes]
  : (LESS d=declaration { $nodes = append($nodes, $d.node) }
     (COMMA d=declaration { $nodes = append($nodes, $d.node) })* GREATER)? ;

declaration returns [*ast.Decl node]
  : t=valueType ID { $node = &ast.Decl{Name: name($ID), Type: $t.node} }
    (EQUAL v=value { $node.Value = $v.node })? ;

assignments returns [[]*ast.Assign nodes]
  : a=assignment { $nodes = append($nodes, $a.node) }
    (COMMA a=assignment { $nodes = append($nodes, $a.node) })* ;

assignment returns [*ast.Assign node]
  : ID { $node = &ast.Assign{Name: name($ID)} }
    (RANGE r=pieces RBRACE { $node.Bits = $r.nodes } | LESS r=pieces GREATER { $node.Bits = $r.nodes })?
    EQUAL v=value { $node.Value = $v.node } ;

parents returns [[]*ast.Expr nodes]
  : (COLON r=reference { $nodes = append($nodes, $r.node) }
     (COMMA r=reference { $nodes = append($nodes, $r.node) })*)? ;

reference returns [*ast.Expr node]
  : ID { $node = leaf(ast.Ident, $ID) }
    ( LESS { $node.Kind = ast.Instance }
      ( a=argument { $node.Items = append($node.Items, $a.node) }
        (COMMA a=argument { $node.Items = append($node.Items, $a.node) })*
      )? GREATER
    )? ;

argument returns [ast.Item node]
  : v=value { $node = ast.Item{Value: $v.node} }
    (EQUAL w=value { $node = ast.Item{Label: $v.node, Value: $w.node} })? ;

valueType returns [*ast.Type node]
@init { p.enter() }
@after { p.leave() }
  : k=(BIT | INT_TYPE | STRING_TYPE | CODE_TYPE | DAG) { $node = &ast.Type{Name: name($k)} }
  | BITS LESS INT GREATER { $node = &ast.Type{Name: name($BITS), Width: leaf(ast.Int, $INT).Int} }
  | LIST LESS t=valueType GREATER { $node = &ast.Type{Name: name($LIST), Elem: $t.node} }
  | ID { $node = &ast.Type{Name: name($ID), Class: true} }
  ;

// A name is a value with no bit range, because a brace after it opens the body.
recordName returns [*ast.Expr node]
  : ( a=namePart { $node = $a.node }
      (PASTE a=namePart { $node = paste($node, $a.node) })*
      (LAST_PASTE { $node = paste($node, nil) })?
    )? ;

namePart returns [*ast.Expr node]
  : a=atom { $node = $a.node } (s=suffix { $s.node.Base = $node; $node = $s.node })* ;

value returns [*ast.Expr node]
@init { p.enter() }
@after { p.leave() }
  : a=operand { $node = $a.node }
    (PASTE a=operand { $node = paste($node, $a.node) })*
    (LAST_PASTE { $node = paste($node, nil) })? ;

operand returns [*ast.Expr node]
  : ( a=atom { $node = $a.node }
    | LBRACE { $node = leaf(ast.Bits, $LBRACE) } (r=pieces { $node.Items = $r.nodes })? RBRACE
    )
    ( s=suffix { $s.node.Base = $node; $node = $s.node }
    | RANGE r=pieces RBRACE { $node = &ast.Expr{Kind: ast.BitRange, Pos: pos($RANGE), Base: $node, Items: $r.nodes} }
    )* ;

suffix returns [*ast.Expr node]
  : DOT ID { $node = leaf(ast.Field, $ID) }
  | INDEX r=pieces RBRACKET { $node = &ast.Expr{Kind: ast.Slice, Pos: pos($INDEX), Items: $r.nodes, Int: $r.trailing} }
  ;

atom returns [*ast.Expr node]
  : r=reference { $node = $r.node }
  | STRING { $node = leaf(ast.String, $STRING) }
  | CODE { $node = leaf(ast.Code, $CODE) }
  | INT { $node = leaf(ast.Int, $INT) }
  | BINARY { $node = leaf(ast.Binary, $BINARY) }
  | k=(TRUE | FALSE) { $node = leaf(ast.Bool, $k) }
  | QUESTION { $node = leaf(ast.Unset, $QUESTION) }
  | LBRACKET { $node = leaf(ast.List, $LBRACKET) } (l=pieces { $node.Items = $l.nodes })? RBRACKET
    (LESS t=valueType GREATER { $node.Type = $t.node })?
  | LPAREN { $node = leaf(ast.Dag, $LPAREN) } d=dagItem { $node.Items = append($node.Items, $d.node) }
    (d=dagItem { $node.Items = append($node.Items, $d.node) } (COMMA d=dagItem { $node.Items = append($node.Items, $d.node) })*)?
    RPAREN
  | BANG { $node = leaf(ast.Bang, $BANG) } (LESS t=valueType GREATER { $node.Type = $t.node })?
    LPAREN (c=clause { $node.Items = append($node.Items, $c.node) } (COMMA c=clause { $node.Items = append($node.Items, $c.node) })*)?
    RPAREN
  ;

dagItem returns [ast.Item node]
  : VARNAME { $node = ast.Item{Label: leaf(ast.String, $VARNAME)} }
  | v=value { $node = ast.Item{Value: $v.node} }
    (COLON VARNAME { $node = ast.Item{Value: $v.node, Label: leaf(ast.String, $VARNAME)} })?
  ;

clause returns [ast.Item node]
  : v=value { $node = ast.Item{Value: $v.node} }
    (COLON w=value { $node = ast.Item{Value: $v.node, Second: $w.node} })? ;

// The scanner drops a comma that closes a list, and marks the bracket after it.
pieces returns [[]ast.Item nodes, int64 trailing]
  : r=piece { $nodes = append($nodes, $r.node) } (COMMA r=piece { $nodes = append($nodes, $r.node) })*
    { $trailing = p.next().value } ;

// `1-3` reaches the parser as 1 and -3.
piece returns [ast.Item node]
  : v=value { $node = ast.Item{Value: $v.node} }
    ( (ELLIPSIS | MINUS) w=value { $node = ast.Item{Value: $v.node, Second: $w.node} }
    | INT { $node = ast.Item{Value: $v.node, Second: p.rangeEnd($INT)} }
    )? ;
