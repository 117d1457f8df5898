// Code generated from TableGen.g4 by ANTLR 4.13.2. DO NOT EDIT.

package syntax // TableGen
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

import "github.com/odsgen/odsgen/tdparse/internal/ast"

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type TableGen struct {
	builder
}

var TableGenParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func tablegenParserInit() {
	staticData := &TableGenParserStaticData
	staticData.SymbolicNames = []string{
		"", "ID", "INT", "BINARY", "STRING", "CODE", "VARNAME", "BANG", "INVALID",
		"ASSERT", "BIT", "BITS", "CLASS", "CODE_TYPE", "DAG", "DEF", "DEFM",
		"DEFSET", "DEFTYPE", "DEFVAR", "DUMP", "ELSE", "FALSE", "FIELD", "FOREACH",
		"IF", "IN", "INT_TYPE", "LET", "LIST", "MULTICLASS", "STRING_TYPE",
		"THEN", "TRUE", "MINUS", "LBRACKET", "INDEX", "RBRACKET", "LBRACE",
		"RANGE", "RBRACE", "LPAREN", "RPAREN", "LESS", "GREATER", "COLON", "SEMI",
		"COMMA", "DOT", "ELLIPSIS", "EQUAL", "QUESTION", "PASTE", "LAST_PASTE",
	}
	staticData.RuleNames = []string{
		"file", "statement", "anywhere", "group", "block", "multiclassBody",
		"body", "parameters", "declaration", "assignments", "assignment", "parents",
		"reference", "argument", "valueType", "recordName", "namePart", "value",
		"operand", "suffix", "atom", "dagItem", "clause", "pieces", "piece",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 53, 519, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 1, 0, 1, 0, 1, 0,
		5, 0, 54, 8, 0, 10, 0, 12, 0, 57, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3,
		1, 124, 8, 1, 1, 1, 1, 1, 1, 1, 3, 1, 129, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 3, 2, 150, 8, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3,
		3, 3, 158, 8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 5, 4, 164, 8, 4, 10, 4, 12, 4,
		167, 9, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 4, 5, 176, 8, 5, 11,
		5, 12, 5, 177, 1, 5, 1, 5, 3, 5, 182, 8, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1,
		6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1,
		6, 1, 6, 1, 6, 5, 6, 203, 8, 6, 10, 6, 12, 6, 206, 9, 6, 1, 6, 3, 6, 209,
		8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 218, 8, 7, 10, 7,
		12, 7, 221, 9, 7, 1, 7, 1, 7, 3, 7, 225, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8,
		1, 8, 1, 8, 1, 8, 3, 8, 234, 8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		5, 9, 242, 8, 9, 10, 9, 12, 9, 245, 9, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 259, 8, 10,
		1, 10, 1, 10, 1, 10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1,
		11, 5, 11, 272, 8, 11, 10, 11, 12, 11, 275, 9, 11, 3, 11, 277, 8, 11, 1,
		12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 5, 12,
		289, 8, 12, 10, 12, 12, 12, 292, 9, 12, 3, 12, 294, 8, 12, 1, 12, 3, 12,
		297, 8, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 305, 8, 13,
		1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1,
		14, 1, 14, 1, 14, 1, 14, 1, 14, 3, 14, 322, 8, 14, 1, 15, 1, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 5, 15, 330, 8, 15, 10, 15, 12, 15, 333, 9, 15, 1,
		15, 1, 15, 3, 15, 337, 8, 15, 3, 15, 339, 8, 15, 1, 16, 1, 16, 1, 16, 1,
		16, 1, 16, 5, 16, 346, 8, 16, 10, 16, 12, 16, 349, 9, 16, 1, 17, 1, 17,
		1, 17, 1, 17, 1, 17, 1, 17, 5, 17, 357, 8, 17, 10, 17, 12, 17, 360, 9,
		17, 1, 17, 1, 17, 3, 17, 364, 8, 17, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18,
		1, 18, 1, 18, 1, 18, 3, 18, 374, 8, 18, 1, 18, 3, 18, 377, 8, 18, 1, 18,
		1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 5, 18, 387, 8, 18, 10,
		18, 12, 18, 390, 9, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 3, 19, 400, 8, 19, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 3, 20, 422, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 3, 20, 430, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 442, 8, 20, 10, 20, 12, 20, 445, 9,
		20, 3, 20, 447, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 3, 20, 458, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 5, 20, 467, 8, 20, 10, 20, 12, 20, 470, 9, 20, 3, 20, 472, 8,
		20, 1, 20, 3, 20, 475, 8, 20, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21,
		1, 21, 3, 21, 484, 8, 21, 3, 21, 486, 8, 21, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 3, 22, 494, 8, 22, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1,
		23, 5, 23, 502, 8, 23, 10, 23, 12, 23, 505, 9, 23, 1, 23, 1, 23, 1, 24,
		1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 517, 8, 24, 1,
		24, 0, 0, 25, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
		32, 34, 36, 38, 40, 42, 44, 46, 48, 0, 4, 1, 0, 38, 39, 4, 0, 10, 10, 13,
		14, 27, 27, 31, 31, 2, 0, 22, 22, 33, 33, 2, 0, 34, 34, 49, 49, 563, 0,
		55, 1, 0, 0, 0, 2, 128, 1, 0, 0, 0, 4, 149, 1, 0, 0, 0, 6, 157, 1, 0, 0,
		0, 8, 159, 1, 0, 0, 0, 10, 181, 1, 0, 0, 0, 12, 208, 1, 0, 0, 0, 14, 224,
		1, 0, 0, 0, 16, 226, 1, 0, 0, 0, 18, 235, 1, 0, 0, 0, 20, 246, 1, 0, 0,
		0, 22, 276, 1, 0, 0, 0, 24, 278, 1, 0, 0, 0, 26, 298, 1, 0, 0, 0, 28, 321,
		1, 0, 0, 0, 30, 338, 1, 0, 0, 0, 32, 340, 1, 0, 0, 0, 34, 350, 1, 0, 0,
		0, 36, 376, 1, 0, 0, 0, 38, 399, 1, 0, 0, 0, 40, 474, 1, 0, 0, 0, 42, 485,
		1, 0, 0, 0, 44, 487, 1, 0, 0, 0, 46, 495, 1, 0, 0, 0, 48, 508, 1, 0, 0,
		0, 50, 51, 3, 2, 1, 0, 51, 52, 6, 0, -1, 0, 52, 54, 1, 0, 0, 0, 53, 50,
		1, 0, 0, 0, 54, 57, 1, 0, 0, 0, 55, 53, 1, 0, 0, 0, 55, 56, 1, 0, 0, 0,
		56, 58, 1, 0, 0, 0, 57, 55, 1, 0, 0, 0, 58, 59, 5, 0, 0, 1, 59, 1, 1, 0,
		0, 0, 60, 61, 5, 12, 0, 0, 61, 62, 5, 1, 0, 0, 62, 63, 3, 14, 7, 0, 63,
		64, 3, 22, 11, 0, 64, 65, 3, 12, 6, 0, 65, 66, 6, 1, -1, 0, 66, 129, 1,
		0, 0, 0, 67, 68, 5, 30, 0, 0, 68, 69, 5, 1, 0, 0, 69, 70, 3, 14, 7, 0,
		70, 71, 3, 22, 11, 0, 71, 72, 3, 10, 5, 0, 72, 73, 6, 1, -1, 0, 73, 129,
		1, 0, 0, 0, 74, 75, 5, 15, 0, 0, 75, 76, 3, 30, 15, 0, 76, 77, 3, 22, 11,
		0, 77, 78, 3, 12, 6, 0, 78, 79, 6, 1, -1, 0, 79, 129, 1, 0, 0, 0, 80, 81,
		5, 16, 0, 0, 81, 82, 3, 30, 15, 0, 82, 83, 3, 22, 11, 0, 83, 84, 5, 46,
		0, 0, 84, 85, 6, 1, -1, 0, 85, 129, 1, 0, 0, 0, 86, 87, 5, 17, 0, 0, 87,
		88, 3, 28, 14, 0, 88, 89, 5, 1, 0, 0, 89, 90, 5, 50, 0, 0, 90, 91, 3, 8,
		4, 0, 91, 92, 6, 1, -1, 0, 92, 129, 1, 0, 0, 0, 93, 94, 5, 18, 0, 0, 94,
		95, 5, 1, 0, 0, 95, 96, 5, 50, 0, 0, 96, 97, 3, 28, 14, 0, 97, 98, 5, 46,
		0, 0, 98, 99, 6, 1, -1, 0, 99, 129, 1, 0, 0, 0, 100, 101, 5, 28, 0, 0,
		101, 102, 3, 18, 9, 0, 102, 103, 5, 26, 0, 0, 103, 104, 3, 6, 3, 0, 104,
		105, 6, 1, -1, 0, 105, 129, 1, 0, 0, 0, 106, 107, 5, 24, 0, 0, 107, 108,
		5, 1, 0, 0, 108, 109, 5, 50, 0, 0, 109, 110, 3, 48, 24, 0, 110, 111, 5,
		26, 0, 0, 111, 112, 3, 6, 3, 0, 112, 113, 6, 1, -1, 0, 113, 129, 1, 0,
		0, 0, 114, 115, 5, 25, 0, 0, 115, 116, 3, 34, 17, 0, 116, 117, 5, 32, 0,
		0, 117, 118, 3, 6, 3, 0, 118, 123, 6, 1, -1, 0, 119, 120, 5, 21, 0, 0,
		120, 121, 3, 6, 3, 0, 121, 122, 6, 1, -1, 0, 122, 124, 1, 0, 0, 0, 123,
		119, 1, 0, 0, 0, 123, 124, 1, 0, 0, 0, 124, 129, 1, 0, 0, 0, 125, 126,
		3, 4, 2, 0, 126, 127, 6, 1, -1, 0, 127, 129, 1, 0, 0, 0, 128, 60, 1, 0,
		0, 0, 128, 67, 1, 0, 0, 0, 128, 74, 1, 0, 0, 0, 128, 80, 1, 0, 0, 0, 128,
		86, 1, 0, 0, 0, 128, 93, 1, 0, 0, 0, 128, 100, 1, 0, 0, 0, 128, 106, 1,
		0, 0, 0, 128, 114, 1, 0, 0, 0, 128, 125, 1, 0, 0, 0, 129, 3, 1, 0, 0, 0,
		130, 131, 5, 19, 0, 0, 131, 132, 5, 1, 0, 0, 132, 133, 5, 50, 0, 0, 133,
		134, 3, 34, 17, 0, 134, 135, 5, 46, 0, 0, 135, 136, 6, 2, -1, 0, 136, 150,
		1, 0, 0, 0, 137, 138, 5, 9, 0, 0, 138, 139, 3, 34, 17, 0, 139, 140, 5,
		47, 0, 0, 140, 141, 3, 34, 17, 0, 141, 142, 5, 46, 0, 0, 142, 143, 6, 2,
		-1, 0, 143, 150, 1, 0, 0, 0, 144, 145, 5, 20, 0, 0, 145, 146, 3, 34, 17,
		0, 146, 147, 5, 46, 0, 0, 147, 148, 6, 2, -1, 0, 148, 150, 1, 0, 0, 0,
		149, 130, 1, 0, 0, 0, 149, 137, 1, 0, 0, 0, 149, 144, 1, 0, 0, 0, 150,
		5, 1, 0, 0, 0, 151, 152, 3, 2, 1, 0, 152, 153, 6, 3, -1, 0, 153, 158, 1,
		0, 0, 0, 154, 155, 3, 8, 4, 0, 155, 156, 6, 3, -1, 0, 156, 158, 1, 0, 0,
		0, 157, 151, 1, 0, 0, 0, 157, 154, 1, 0, 0, 0, 158, 7, 1, 0, 0, 0, 159,
		165, 5, 38, 0, 0, 160, 161, 3, 2, 1, 0, 161, 162, 6, 4, -1, 0, 162, 164,
		1, 0, 0, 0, 163, 160, 1, 0, 0, 0, 164, 167, 1, 0, 0, 0, 165, 163, 1, 0,
		0, 0, 165, 166, 1, 0, 0, 0, 166, 168, 1, 0, 0, 0, 167, 165, 1, 0, 0, 0,
		168, 169, 5, 40, 0, 0, 169, 9, 1, 0, 0, 0, 170, 182, 5, 46, 0, 0, 171,
		175, 7, 0, 0, 0, 172, 173, 3, 2, 1, 0, 173, 174, 6, 5, -1, 0, 174, 176,
		1, 0, 0, 0, 175, 172, 1, 0, 0, 0, 176, 177, 1, 0, 0, 0, 177, 175, 1, 0,
		0, 0, 177, 178, 1, 0, 0, 0, 178, 179, 1, 0, 0, 0, 179, 180, 5, 40, 0, 0,
		180, 182, 1, 0, 0, 0, 181, 170, 1, 0, 0, 0, 181, 171, 1, 0, 0, 0, 182,
		11, 1, 0, 0, 0, 183, 209, 5, 46, 0, 0, 184, 204, 7, 0, 0, 0, 185, 186,
		5, 23, 0, 0, 186, 187, 3, 16, 8, 0, 187, 188, 5, 46, 0, 0, 188, 189, 6,
		6, -1, 0, 189, 203, 1, 0, 0, 0, 190, 191, 3, 16, 8, 0, 191, 192, 5, 46,
		0, 0, 192, 193, 6, 6, -1, 0, 193, 203, 1, 0, 0, 0, 194, 195, 5, 28, 0,
		0, 195, 196, 3, 20, 10, 0, 196, 197, 5, 46, 0, 0, 197, 198, 6, 6, -1, 0,
		198, 203, 1, 0, 0, 0, 199, 200, 3, 4, 2, 0, 200, 201, 6, 6, -1, 0, 201,
		203, 1, 0, 0, 0, 202, 185, 1, 0, 0, 0, 202, 190, 1, 0, 0, 0, 202, 194,
		1, 0, 0, 0, 202, 199, 1, 0, 0, 0, 203, 206, 1, 0, 0, 0, 204, 202, 1, 0,
		0, 0, 204, 205, 1, 0, 0, 0, 205, 207, 1, 0, 0, 0, 206, 204, 1, 0, 0, 0,
		207, 209, 5, 40, 0, 0, 208, 183, 1, 0, 0, 0, 208, 184, 1, 0, 0, 0, 209,
		13, 1, 0, 0, 0, 210, 211, 5, 43, 0, 0, 211, 212, 3, 16, 8, 0, 212, 219,
		6, 7, -1, 0, 213, 214, 5, 47, 0, 0, 214, 215, 3, 16, 8, 0, 215, 216, 6,
		7, -1, 0, 216, 218, 1, 0, 0, 0, 217, 213, 1, 0, 0, 0, 218, 221, 1, 0, 0,
		0, 219, 217, 1, 0, 0, 0, 219, 220, 1, 0, 0, 0, 220, 222, 1, 0, 0, 0, 221,
		219, 1, 0, 0, 0, 222, 223, 5, 44, 0, 0, 223, 225, 1, 0, 0, 0, 224, 210,
		1, 0, 0, 0, 224, 225, 1, 0, 0, 0, 225, 15, 1, 0, 0, 0, 226, 227, 3, 28,
		14, 0, 227, 228, 5, 1, 0, 0, 228, 233, 6, 8, -1, 0, 229, 230, 5, 50, 0,
		0, 230, 231, 3, 34, 17, 0, 231, 232, 6, 8, -1, 0, 232, 234, 1, 0, 0, 0,
		233, 229, 1, 0, 0, 0, 233, 234, 1, 0, 0, 0, 234, 17, 1, 0, 0, 0, 235, 236,
		3, 20, 10, 0, 236, 243, 6, 9, -1, 0, 237, 238, 5, 47, 0, 0, 238, 239, 3,
		20, 10, 0, 239, 240, 6, 9, -1, 0, 240, 242, 1, 0, 0, 0, 241, 237, 1, 0,
		0, 0, 242, 245, 1, 0, 0, 0, 243, 241, 1, 0, 0, 0, 243, 244, 1, 0, 0, 0,
		244, 19, 1, 0, 0, 0, 245, 243, 1, 0, 0, 0, 246, 247, 5, 1, 0, 0, 247, 258,
		6, 10, -1, 0, 248, 249, 5, 39, 0, 0, 249, 250, 3, 46, 23, 0, 250, 251,
		5, 40, 0, 0, 251, 252, 6, 10, -1, 0, 252, 259, 1, 0, 0, 0, 253, 254, 5,
		43, 0, 0, 254, 255, 3, 46, 23, 0, 255, 256, 5, 44, 0, 0, 256, 257, 6, 10,
		-1, 0, 257, 259, 1, 0, 0, 0, 258, 248, 1, 0, 0, 0, 258, 253, 1, 0, 0, 0,
		258, 259, 1, 0, 0, 0, 259, 260, 1, 0, 0, 0, 260, 261, 5, 50, 0, 0, 261,
		262, 3, 34, 17, 0, 262, 263, 6, 10, -1, 0, 263, 21, 1, 0, 0, 0, 264, 265,
		5, 45, 0, 0, 265, 266, 3, 24, 12, 0, 266, 273, 6, 11, -1, 0, 267, 268,
		5, 47, 0, 0, 268, 269, 3, 24, 12, 0, 269, 270, 6, 11, -1, 0, 270, 272,
		1, 0, 0, 0, 271, 267, 1, 0, 0, 0, 272, 275, 1, 0, 0, 0, 273, 271, 1, 0,
		0, 0, 273, 274, 1, 0, 0, 0, 274, 277, 1, 0, 0, 0, 275, 273, 1, 0, 0, 0,
		276, 264, 1, 0, 0, 0, 276, 277, 1, 0, 0, 0, 277, 23, 1, 0, 0, 0, 278, 279,
		5, 1, 0, 0, 279, 296, 6, 12, -1, 0, 280, 281, 5, 43, 0, 0, 281, 293, 6,
		12, -1, 0, 282, 283, 3, 26, 13, 0, 283, 290, 6, 12, -1, 0, 284, 285, 5,
		47, 0, 0, 285, 286, 3, 26, 13, 0, 286, 287, 6, 12, -1, 0, 287, 289, 1,
		0, 0, 0, 288, 284, 1, 0, 0, 0, 289, 292, 1, 0, 0, 0, 290, 288, 1, 0, 0,
		0, 290, 291, 1, 0, 0, 0, 291, 294, 1, 0, 0, 0, 292, 290, 1, 0, 0, 0, 293,
		282, 1, 0, 0, 0, 293, 294, 1, 0, 0, 0, 294, 295, 1, 0, 0, 0, 295, 297,
		5, 44, 0, 0, 296, 280, 1, 0, 0, 0, 296, 297, 1, 0, 0, 0, 297, 25, 1, 0,
		0, 0, 298, 299, 3, 34, 17, 0, 299, 304, 6, 13, -1, 0, 300, 301, 5, 50,
		0, 0, 301, 302, 3, 34, 17, 0, 302, 303, 6, 13, -1, 0, 303, 305, 1, 0, 0,
		0, 304, 300, 1, 0, 0, 0, 304, 305, 1, 0, 0, 0, 305, 27, 1, 0, 0, 0, 306,
		307, 7, 1, 0, 0, 307, 322, 6, 14, -1, 0, 308, 309, 5, 11, 0, 0, 309, 310,
		5, 43, 0, 0, 310, 311, 5, 2, 0, 0, 311, 312, 5, 44, 0, 0, 312, 322, 6,
		14, -1, 0, 313, 314, 5, 29, 0, 0, 314, 315, 5, 43, 0, 0, 315, 316, 3, 28,
		14, 0, 316, 317, 5, 44, 0, 0, 317, 318, 6, 14, -1, 0, 318, 322, 1, 0, 0,
		0, 319, 320, 5, 1, 0, 0, 320, 322, 6, 14, -1, 0, 321, 306, 1, 0, 0, 0,
		321, 308, 1, 0, 0, 0, 321, 313, 1, 0, 0, 0, 321, 319, 1, 0, 0, 0, 322,
		29, 1, 0, 0, 0, 323, 324, 3, 32, 16, 0, 324, 331, 6, 15, -1, 0, 325, 326,
		5, 52, 0, 0, 326, 327, 3, 32, 16, 0, 327, 328, 6, 15, -1, 0, 328, 330,
		1, 0, 0, 0, 329, 325, 1, 0, 0, 0, 330, 333, 1, 0, 0, 0, 331, 329, 1, 0,
		0, 0, 331, 332, 1, 0, 0, 0, 332, 336, 1, 0, 0, 0, 333, 331, 1, 0, 0, 0,
		334, 335, 5, 53, 0, 0, 335, 337, 6, 15, -1, 0, 336, 334, 1, 0, 0, 0, 336,
		337, 1, 0, 0, 0, 337, 339, 1, 0, 0, 0, 338, 323, 1, 0, 0, 0, 338, 339,
		1, 0, 0, 0, 339, 31, 1, 0, 0, 0, 340, 341, 3, 40, 20, 0, 341, 347, 6, 16,
		-1, 0, 342, 343, 3, 38, 19, 0, 343, 344, 6, 16, -1, 0, 344, 346, 1, 0,
		0, 0, 345, 342, 1, 0, 0, 0, 346, 349, 1, 0, 0, 0, 347, 345, 1, 0, 0, 0,
		347, 348, 1, 0, 0, 0, 348, 33, 1, 0, 0, 0, 349, 347, 1, 0, 0, 0, 350, 351,
		3, 36, 18, 0, 351, 358, 6, 17, -1, 0, 352, 353, 5, 52, 0, 0, 353, 354,
		3, 36, 18, 0, 354, 355, 6, 17, -1, 0, 355, 357, 1, 0, 0, 0, 356, 352, 1,
		0, 0, 0, 357, 360, 1, 0, 0, 0, 358, 356, 1, 0, 0, 0, 358, 359, 1, 0, 0,
		0, 359, 363, 1, 0, 0, 0, 360, 358, 1, 0, 0, 0, 361, 362, 5, 53, 0, 0, 362,
		364, 6, 17, -1, 0, 363, 361, 1, 0, 0, 0, 363, 364, 1, 0, 0, 0, 364, 35,
		1, 0, 0, 0, 365, 366, 3, 40, 20, 0, 366, 367, 6, 18, -1, 0, 367, 377, 1,
		0, 0, 0, 368, 369, 5, 38, 0, 0, 369, 373, 6, 18, -1, 0, 370, 371, 3, 46,
		23, 0, 371, 372, 6, 18, -1, 0, 372, 374, 1, 0, 0, 0, 373, 370, 1, 0, 0,
		0, 373, 374, 1, 0, 0, 0, 374, 375, 1, 0, 0, 0, 375, 377, 5, 40, 0, 0, 376,
		365, 1, 0, 0, 0, 376, 368, 1, 0, 0, 0, 377, 388, 1, 0, 0, 0, 378, 379,
		3, 38, 19, 0, 379, 380, 6, 18, -1, 0, 380, 387, 1, 0, 0, 0, 381, 382, 5,
		39, 0, 0, 382, 383, 3, 46, 23, 0, 383, 384, 5, 40, 0, 0, 384, 385, 6, 18,
		-1, 0, 385, 387, 1, 0, 0, 0, 386, 378, 1, 0, 0, 0, 386, 381, 1, 0, 0, 0,
		387, 390, 1, 0, 0, 0, 388, 386, 1, 0, 0, 0, 388, 389, 1, 0, 0, 0, 389,
		37, 1, 0, 0, 0, 390, 388, 1, 0, 0, 0, 391, 392, 5, 48, 0, 0, 392, 393,
		5, 1, 0, 0, 393, 400, 6, 19, -1, 0, 394, 395, 5, 36, 0, 0, 395, 396, 3,
		46, 23, 0, 396, 397, 5, 37, 0, 0, 397, 398, 6, 19, -1, 0, 398, 400, 1,
		0, 0, 0, 399, 391, 1, 0, 0, 0, 399, 394, 1, 0, 0, 0, 400, 39, 1, 0, 0,
		0, 401, 402, 3, 24, 12, 0, 402, 403, 6, 20, -1, 0, 403, 475, 1, 0, 0, 0,
		404, 405, 5, 4, 0, 0, 405, 475, 6, 20, -1, 0, 406, 407, 5, 5, 0, 0, 407,
		475, 6, 20, -1, 0, 408, 409, 5, 2, 0, 0, 409, 475, 6, 20, -1, 0, 410, 411,
		5, 3, 0, 0, 411, 475, 6, 20, -1, 0, 412, 413, 7, 2, 0, 0, 413, 475, 6,
		20, -1, 0, 414, 415, 5, 51, 0, 0, 415, 475, 6, 20, -1, 0, 416, 417, 5,
		35, 0, 0, 417, 421, 6, 20, -1, 0, 418, 419, 3, 46, 23, 0, 419, 420, 6,
		20, -1, 0, 420, 422, 1, 0, 0, 0, 421, 418, 1, 0, 0, 0, 421, 422, 1, 0,
		0, 0, 422, 423, 1, 0, 0, 0, 423, 429, 5, 37, 0, 0, 424, 425, 5, 43, 0,
		0, 425, 426, 3, 28, 14, 0, 426, 427, 5, 44, 0, 0, 427, 428, 6, 20, -1,
		0, 428, 430, 1, 0, 0, 0, 429, 424, 1, 0, 0, 0, 429, 430, 1, 0, 0, 0, 430,
		475, 1, 0, 0, 0, 431, 432, 5, 41, 0, 0, 432, 433, 6, 20, -1, 0, 433, 434,
		3, 42, 21, 0, 434, 446, 6, 20, -1, 0, 435, 436, 3, 42, 21, 0, 436, 443,
		6, 20, -1, 0, 437, 438, 5, 47, 0, 0, 438, 439, 3, 42, 21, 0, 439, 440,
		6, 20, -1, 0, 440, 442, 1, 0, 0, 0, 441, 437, 1, 0, 0, 0, 442, 445, 1,
		0, 0, 0, 443, 441, 1, 0, 0, 0, 443, 444, 1, 0, 0, 0, 444, 447, 1, 0, 0,
		0, 445, 443, 1, 0, 0, 0, 446, 435, 1, 0, 0, 0, 446, 447, 1, 0, 0, 0, 447,
		448, 1, 0, 0, 0, 448, 449, 5, 42, 0, 0, 449, 475, 1, 0, 0, 0, 450, 451,
		5, 7, 0, 0, 451, 457, 6, 20, -1, 0, 452, 453, 5, 43, 0, 0, 453, 454, 3,
		28, 14, 0, 454, 455, 5, 44, 0, 0, 455, 456, 6, 20, -1, 0, 456, 458, 1,
		0, 0, 0, 457, 452, 1, 0, 0, 0, 457, 458, 1, 0, 0, 0, 458, 459, 1, 0, 0,
		0, 459, 471, 5, 41, 0, 0, 460, 461, 3, 44, 22, 0, 461, 468, 6, 20, -1,
		0, 462, 463, 5, 47, 0, 0, 463, 464, 3, 44, 22, 0, 464, 465, 6, 20, -1,
		0, 465, 467, 1, 0, 0, 0, 466, 462, 1, 0, 0, 0, 467, 470, 1, 0, 0, 0, 468,
		466, 1, 0, 0, 0, 468, 469, 1, 0, 0, 0, 469, 472, 1, 0, 0, 0, 470, 468,
		1, 0, 0, 0, 471, 460, 1, 0, 0, 0, 471, 472, 1, 0, 0, 0, 472, 473, 1, 0,
		0, 0, 473, 475, 5, 42, 0, 0, 474, 401, 1, 0, 0, 0, 474, 404, 1, 0, 0, 0,
		474, 406, 1, 0, 0, 0, 474, 408, 1, 0, 0, 0, 474, 410, 1, 0, 0, 0, 474,
		412, 1, 0, 0, 0, 474, 414, 1, 0, 0, 0, 474, 416, 1, 0, 0, 0, 474, 431,
		1, 0, 0, 0, 474, 450, 1, 0, 0, 0, 475, 41, 1, 0, 0, 0, 476, 477, 5, 6,
		0, 0, 477, 486, 6, 21, -1, 0, 478, 479, 3, 34, 17, 0, 479, 483, 6, 21,
		-1, 0, 480, 481, 5, 45, 0, 0, 481, 482, 5, 6, 0, 0, 482, 484, 6, 21, -1,
		0, 483, 480, 1, 0, 0, 0, 483, 484, 1, 0, 0, 0, 484, 486, 1, 0, 0, 0, 485,
		476, 1, 0, 0, 0, 485, 478, 1, 0, 0, 0, 486, 43, 1, 0, 0, 0, 487, 488, 3,
		34, 17, 0, 488, 493, 6, 22, -1, 0, 489, 490, 5, 45, 0, 0, 490, 491, 3,
		34, 17, 0, 491, 492, 6, 22, -1, 0, 492, 494, 1, 0, 0, 0, 493, 489, 1, 0,
		0, 0, 493, 494, 1, 0, 0, 0, 494, 45, 1, 0, 0, 0, 495, 496, 3, 48, 24, 0,
		496, 503, 6, 23, -1, 0, 497, 498, 5, 47, 0, 0, 498, 499, 3, 48, 24, 0,
		499, 500, 6, 23, -1, 0, 500, 502, 1, 0, 0, 0, 501, 497, 1, 0, 0, 0, 502,
		505, 1, 0, 0, 0, 503, 501, 1, 0, 0, 0, 503, 504, 1, 0, 0, 0, 504, 506,
		1, 0, 0, 0, 505, 503, 1, 0, 0, 0, 506, 507, 6, 23, -1, 0, 507, 47, 1, 0,
		0, 0, 508, 509, 3, 34, 17, 0, 509, 516, 6, 24, -1, 0, 510, 511, 7, 3, 0,
		0, 511, 512, 3, 34, 17, 0, 512, 513, 6, 24, -1, 0, 513, 517, 1, 0, 0, 0,
		514, 515, 5, 2, 0, 0, 515, 517, 6, 24, -1, 0, 516, 510, 1, 0, 0, 0, 516,
		514, 1, 0, 0, 0, 516, 517, 1, 0, 0, 0, 517, 49, 1, 0, 0, 0, 47, 55, 123,
		128, 149, 157, 165, 177, 181, 202, 204, 208, 219, 224, 233, 243, 258, 273,
		276, 290, 293, 296, 304, 321, 331, 336, 338, 347, 358, 363, 373, 376, 386,
		388, 399, 421, 429, 443, 446, 457, 468, 471, 474, 483, 485, 493, 503, 516,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// TableGenInit initializes any static state used to implement TableGen. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewTableGen(). You can call this function if you wish to initialize the static state ahead
// of time.
func TableGenInit() {
	staticData := &TableGenParserStaticData
	staticData.once.Do(tablegenParserInit)
}

// NewTableGen produces a new parser instance for the optional input antlr.TokenStream.
func NewTableGen(input antlr.TokenStream) *TableGen {
	TableGenInit()
	this := new(TableGen)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &TableGenParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "TableGen.g4"

	return this
}

// TableGen tokens.
const (
	TableGenEOF         = antlr.TokenEOF
	TableGenID          = 1
	TableGenINT         = 2
	TableGenBINARY      = 3
	TableGenSTRING      = 4
	TableGenCODE        = 5
	TableGenVARNAME     = 6
	TableGenBANG        = 7
	TableGenINVALID     = 8
	TableGenASSERT      = 9
	TableGenBIT         = 10
	TableGenBITS        = 11
	TableGenCLASS       = 12
	TableGenCODE_TYPE   = 13
	TableGenDAG         = 14
	TableGenDEF         = 15
	TableGenDEFM        = 16
	TableGenDEFSET      = 17
	TableGenDEFTYPE     = 18
	TableGenDEFVAR      = 19
	TableGenDUMP        = 20
	TableGenELSE        = 21
	TableGenFALSE       = 22
	TableGenFIELD       = 23
	TableGenFOREACH     = 24
	TableGenIF          = 25
	TableGenIN          = 26
	TableGenINT_TYPE    = 27
	TableGenLET         = 28
	TableGenLIST        = 29
	TableGenMULTICLASS  = 30
	TableGenSTRING_TYPE = 31
	TableGenTHEN        = 32
	TableGenTRUE        = 33
	TableGenMINUS       = 34
	TableGenLBRACKET    = 35
	TableGenINDEX       = 36
	TableGenRBRACKET    = 37
	TableGenLBRACE      = 38
	TableGenRANGE       = 39
	TableGenRBRACE      = 40
	TableGenLPAREN      = 41
	TableGenRPAREN      = 42
	TableGenLESS        = 43
	TableGenGREATER     = 44
	TableGenCOLON       = 45
	TableGenSEMI        = 46
	TableGenCOMMA       = 47
	TableGenDOT         = 48
	TableGenELLIPSIS    = 49
	TableGenEQUAL       = 50
	TableGenQUESTION    = 51
	TableGenPASTE       = 52
	TableGenLAST_PASTE  = 53
)

// TableGen rules.
const (
	TableGenRULE_file           = 0
	TableGenRULE_statement      = 1
	TableGenRULE_anywhere       = 2
	TableGenRULE_group          = 3
	TableGenRULE_block          = 4
	TableGenRULE_multiclassBody = 5
	TableGenRULE_body           = 6
	TableGenRULE_parameters     = 7
	TableGenRULE_declaration    = 8
	TableGenRULE_assignments    = 9
	TableGenRULE_assignment     = 10
	TableGenRULE_parents        = 11
	TableGenRULE_reference      = 12
	TableGenRULE_argument       = 13
	TableGenRULE_valueType      = 14
	TableGenRULE_recordName     = 15
	TableGenRULE_namePart       = 16
	TableGenRULE_value          = 17
	TableGenRULE_operand        = 18
	TableGenRULE_suffix         = 19
	TableGenRULE_atom           = 20
	TableGenRULE_dagItem        = 21
	TableGenRULE_clause         = 22
	TableGenRULE_pieces         = 23
	TableGenRULE_piece          = 24
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetS returns the s rule contexts.
	GetS() IStatementContext

	// SetS sets the s rule contexts.
	SetS(IStatementContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	s      IStatementContext
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) GetS() IStatementContext { return s.s }

func (s *FileContext) SetS(v IStatementContext) { s.s = v }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(TableGenEOF, 0)
}

func (s *FileContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, TableGenRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(55)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1394577920) != 0 {
		{
			p.SetState(50)

			var _x = p.Statement()

			localctx.(*FileContext).s = _x
		}
		p.statements = append(p.statements, localctx.(*FileContext).GetS().GetNode())

		p.SetState(57)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(58)
		p.Match(TableGenEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// Get_DEF returns the _DEF token.
	Get_DEF() antlr.Token

	// Get_DEFM returns the _DEFM token.
	Get_DEFM() antlr.Token

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// Set_DEF sets the _DEF token.
	Set_DEF(antlr.Token)

	// Set_DEFM sets the _DEFM token.
	Set_DEFM(antlr.Token)

	// GetA returns the a rule contexts.
	GetA() IParametersContext

	// GetB returns the b rule contexts.
	GetB() IParentsContext

	// GetC returns the c rule contexts.
	GetC() IBodyContext

	// GetM returns the m rule contexts.
	GetM() IMulticlassBodyContext

	// GetN returns the n rule contexts.
	GetN() IRecordNameContext

	// GetT returns the t rule contexts.
	GetT() IValueTypeContext

	// GetL returns the l rule contexts.
	GetL() IBlockContext

	// GetS returns the s rule contexts.
	GetS() IAssignmentsContext

	// GetG returns the g rule contexts.
	GetG() IGroupContext

	// GetR returns the r rule contexts.
	GetR() IPieceContext

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// GetX returns the x rule contexts.
	GetX() IAnywhereContext

	// SetA sets the a rule contexts.
	SetA(IParametersContext)

	// SetB sets the b rule contexts.
	SetB(IParentsContext)

	// SetC sets the c rule contexts.
	SetC(IBodyContext)

	// SetM sets the m rule contexts.
	SetM(IMulticlassBodyContext)

	// SetN sets the n rule contexts.
	SetN(IRecordNameContext)

	// SetT sets the t rule contexts.
	SetT(IValueTypeContext)

	// SetL sets the l rule contexts.
	SetL(IBlockContext)

	// SetS sets the s rule contexts.
	SetS(IAssignmentsContext)

	// SetG sets the g rule contexts.
	SetG(IGroupContext)

	// SetR sets the r rule contexts.
	SetR(IPieceContext)

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// SetX sets the x rule contexts.
	SetX(IAnywhereContext)

	// GetNode returns the node attribute.
	GetNode() ast.Stmt

	// SetNode sets the node attribute.
	SetNode(ast.Stmt)

	// Getter signatures
	CLASS() antlr.TerminalNode
	ID() antlr.TerminalNode
	Parameters() IParametersContext
	Parents() IParentsContext
	Body() IBodyContext
	MULTICLASS() antlr.TerminalNode
	MulticlassBody() IMulticlassBodyContext
	DEF() antlr.TerminalNode
	RecordName() IRecordNameContext
	DEFM() antlr.TerminalNode
	SEMI() antlr.TerminalNode
	DEFSET() antlr.TerminalNode
	EQUAL() antlr.TerminalNode
	ValueType() IValueTypeContext
	Block() IBlockContext
	DEFTYPE() antlr.TerminalNode
	LET() antlr.TerminalNode
	IN() antlr.TerminalNode
	Assignments() IAssignmentsContext
	AllGroup() []IGroupContext
	Group(i int) IGroupContext
	FOREACH() antlr.TerminalNode
	Piece() IPieceContext
	IF() antlr.TerminalNode
	THEN() antlr.TerminalNode
	Value() IValueContext
	ELSE() antlr.TerminalNode
	Anywhere() IAnywhereContext

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   ast.Stmt
	_ID    antlr.Token
	a      IParametersContext
	b      IParentsContext
	c      IBodyContext
	m      IMulticlassBodyContext
	_DEF   antlr.Token
	n      IRecordNameContext
	_DEFM  antlr.Token
	t      IValueTypeContext
	l      IBlockContext
	s      IAssignmentsContext
	g      IGroupContext
	r      IPieceContext
	v      IValueContext
	x      IAnywhereContext
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Get_ID() antlr.Token { return s._ID }

func (s *StatementContext) Get_DEF() antlr.Token { return s._DEF }

func (s *StatementContext) Get_DEFM() antlr.Token { return s._DEFM }

func (s *StatementContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *StatementContext) Set_DEF(v antlr.Token) { s._DEF = v }

func (s *StatementContext) Set_DEFM(v antlr.Token) { s._DEFM = v }

func (s *StatementContext) GetA() IParametersContext { return s.a }

func (s *StatementContext) GetB() IParentsContext { return s.b }

func (s *StatementContext) GetC() IBodyContext { return s.c }

func (s *StatementContext) GetM() IMulticlassBodyContext { return s.m }

func (s *StatementContext) GetN() IRecordNameContext { return s.n }

func (s *StatementContext) GetT() IValueTypeContext { return s.t }

func (s *StatementContext) GetL() IBlockContext { return s.l }

func (s *StatementContext) GetS() IAssignmentsContext { return s.s }

func (s *StatementContext) GetG() IGroupContext { return s.g }

func (s *StatementContext) GetR() IPieceContext { return s.r }

func (s *StatementContext) GetV() IValueContext { return s.v }

func (s *StatementContext) GetX() IAnywhereContext { return s.x }

func (s *StatementContext) SetA(v IParametersContext) { s.a = v }

func (s *StatementContext) SetB(v IParentsContext) { s.b = v }

func (s *StatementContext) SetC(v IBodyContext) { s.c = v }

func (s *StatementContext) SetM(v IMulticlassBodyContext) { s.m = v }

func (s *StatementContext) SetN(v IRecordNameContext) { s.n = v }

func (s *StatementContext) SetT(v IValueTypeContext) { s.t = v }

func (s *StatementContext) SetL(v IBlockContext) { s.l = v }

func (s *StatementContext) SetS(v IAssignmentsContext) { s.s = v }

func (s *StatementContext) SetG(v IGroupContext) { s.g = v }

func (s *StatementContext) SetR(v IPieceContext) { s.r = v }

func (s *StatementContext) SetV(v IValueContext) { s.v = v }

func (s *StatementContext) SetX(v IAnywhereContext) { s.x = v }

func (s *StatementContext) GetNode() ast.Stmt { return s.node }

func (s *StatementContext) SetNode(v ast.Stmt) { s.node = v }

func (s *StatementContext) CLASS() antlr.TerminalNode {
	return s.GetToken(TableGenCLASS, 0)
}

func (s *StatementContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *StatementContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *StatementContext) Parents() IParentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParentsContext)
}

func (s *StatementContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *StatementContext) MULTICLASS() antlr.TerminalNode {
	return s.GetToken(TableGenMULTICLASS, 0)
}

func (s *StatementContext) MulticlassBody() IMulticlassBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMulticlassBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMulticlassBodyContext)
}

func (s *StatementContext) DEF() antlr.TerminalNode {
	return s.GetToken(TableGenDEF, 0)
}

func (s *StatementContext) RecordName() IRecordNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRecordNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRecordNameContext)
}

func (s *StatementContext) DEFM() antlr.TerminalNode {
	return s.GetToken(TableGenDEFM, 0)
}

func (s *StatementContext) SEMI() antlr.TerminalNode {
	return s.GetToken(TableGenSEMI, 0)
}

func (s *StatementContext) DEFSET() antlr.TerminalNode {
	return s.GetToken(TableGenDEFSET, 0)
}

func (s *StatementContext) EQUAL() antlr.TerminalNode {
	return s.GetToken(TableGenEQUAL, 0)
}

func (s *StatementContext) ValueType() IValueTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueTypeContext)
}

func (s *StatementContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *StatementContext) DEFTYPE() antlr.TerminalNode {
	return s.GetToken(TableGenDEFTYPE, 0)
}

func (s *StatementContext) LET() antlr.TerminalNode {
	return s.GetToken(TableGenLET, 0)
}

func (s *StatementContext) IN() antlr.TerminalNode {
	return s.GetToken(TableGenIN, 0)
}

func (s *StatementContext) Assignments() IAssignmentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssignmentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssignmentsContext)
}

func (s *StatementContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *StatementContext) FOREACH() antlr.TerminalNode {
	return s.GetToken(TableGenFOREACH, 0)
}

func (s *StatementContext) Piece() IPieceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPieceContext)
}

func (s *StatementContext) IF() antlr.TerminalNode {
	return s.GetToken(TableGenIF, 0)
}

func (s *StatementContext) THEN() antlr.TerminalNode {
	return s.GetToken(TableGenTHEN, 0)
}

func (s *StatementContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *StatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(TableGenELSE, 0)
}

func (s *StatementContext) Anywhere() IAnywhereContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnywhereContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnywhereContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, TableGenRULE_statement)
	p.enter()
	p.SetState(128)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenCLASS:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(60)
			p.Match(TableGenCLASS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(61)

			var _m = p.Match(TableGenID)

			localctx.(*StatementContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(62)

			var _x = p.Parameters()

			localctx.(*StatementContext).a = _x
		}
		{
			p.SetState(63)

			var _x = p.Parents()

			localctx.(*StatementContext).b = _x
		}
		{
			p.SetState(64)

			var _x = p.Body()

			localctx.(*StatementContext).c = _x
		}
		localctx.(*StatementContext).node = &ast.Class{Name: name(localctx.(*StatementContext).Get_ID()), Params: localctx.(*StatementContext).GetA().GetNodes(), Parents: localctx.(*StatementContext).GetB().GetNodes(), Body: localctx.(*StatementContext).GetC().GetNodes()}

	case TableGenMULTICLASS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(67)
			p.Match(TableGenMULTICLASS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(68)

			var _m = p.Match(TableGenID)

			localctx.(*StatementContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(69)

			var _x = p.Parameters()

			localctx.(*StatementContext).a = _x
		}
		{
			p.SetState(70)

			var _x = p.Parents()

			localctx.(*StatementContext).b = _x
		}
		{
			p.SetState(71)

			var _x = p.MulticlassBody()

			localctx.(*StatementContext).m = _x
		}
		localctx.(*StatementContext).node = &ast.Multiclass{Name: name(localctx.(*StatementContext).Get_ID()), Params: localctx.(*StatementContext).GetA().GetNodes(), Parents: localctx.(*StatementContext).GetB().GetNodes(), Body: localctx.(*StatementContext).GetM().GetNodes()}

	case TableGenDEF:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(74)

			var _m = p.Match(TableGenDEF)

			localctx.(*StatementContext)._DEF = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(75)

			var _x = p.RecordName()

			localctx.(*StatementContext).n = _x
		}
		{
			p.SetState(76)

			var _x = p.Parents()

			localctx.(*StatementContext).b = _x
		}
		{
			p.SetState(77)

			var _x = p.Body()

			localctx.(*StatementContext).c = _x
		}
		localctx.(*StatementContext).node = &ast.Def{Pos: pos(localctx.(*StatementContext).Get_DEF()), Name: localctx.(*StatementContext).GetN().GetNode(), Parents: localctx.(*StatementContext).GetB().GetNodes(), Body: localctx.(*StatementContext).GetC().GetNodes()}

	case TableGenDEFM:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(80)

			var _m = p.Match(TableGenDEFM)

			localctx.(*StatementContext)._DEFM = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(81)

			var _x = p.RecordName()

			localctx.(*StatementContext).n = _x
		}
		{
			p.SetState(82)

			var _x = p.Parents()

			localctx.(*StatementContext).b = _x
		}
		{
			p.SetState(83)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*StatementContext).node = &ast.Defm{Pos: pos(localctx.(*StatementContext).Get_DEFM()), Name: localctx.(*StatementContext).GetN().GetNode(), Parents: localctx.(*StatementContext).GetB().GetNodes()}

	case TableGenDEFSET:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(86)
			p.Match(TableGenDEFSET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(87)

			var _x = p.ValueType()

			localctx.(*StatementContext).t = _x
		}
		{
			p.SetState(88)

			var _m = p.Match(TableGenID)

			localctx.(*StatementContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(89)
			p.Match(TableGenEQUAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(90)

			var _x = p.Block()

			localctx.(*StatementContext).l = _x
		}
		localctx.(*StatementContext).node = &ast.Defset{Name: name(localctx.(*StatementContext).Get_ID()), Type: localctx.(*StatementContext).GetT().GetNode(), Body: localctx.(*StatementContext).GetL().GetNodes()}

	case TableGenDEFTYPE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(93)
			p.Match(TableGenDEFTYPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(94)

			var _m = p.Match(TableGenID)

			localctx.(*StatementContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(95)
			p.Match(TableGenEQUAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(96)

			var _x = p.ValueType()

			localctx.(*StatementContext).t = _x
		}
		{
			p.SetState(97)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*StatementContext).node = &ast.Deftype{Name: name(localctx.(*StatementContext).Get_ID()), Type: localctx.(*StatementContext).GetT().GetNode()}

	case TableGenLET:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(100)
			p.Match(TableGenLET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(101)

			var _x = p.Assignments()

			localctx.(*StatementContext).s = _x
		}
		{
			p.SetState(102)
			p.Match(TableGenIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(103)

			var _x = p.Group()

			localctx.(*StatementContext).g = _x
		}
		localctx.(*StatementContext).node = &ast.Let{Assigns: localctx.(*StatementContext).GetS().GetNodes(), Body: localctx.(*StatementContext).GetG().GetNodes()}

	case TableGenFOREACH:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(106)
			p.Match(TableGenFOREACH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(107)

			var _m = p.Match(TableGenID)

			localctx.(*StatementContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(108)
			p.Match(TableGenEQUAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(109)

			var _x = p.Piece()

			localctx.(*StatementContext).r = _x
		}
		{
			p.SetState(110)
			p.Match(TableGenIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(111)

			var _x = p.Group()

			localctx.(*StatementContext).g = _x
		}
		localctx.(*StatementContext).node = &ast.Foreach{Var: name(localctx.(*StatementContext).Get_ID()), Over: localctx.(*StatementContext).GetR().GetNode(), Body: localctx.(*StatementContext).GetG().GetNodes()}

	case TableGenIF:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(114)
			p.Match(TableGenIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)

			var _x = p.Value()

			localctx.(*StatementContext).v = _x
		}
		{
			p.SetState(116)
			p.Match(TableGenTHEN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(117)

			var _x = p.Group()

			localctx.(*StatementContext).g = _x
		}
		choice := &ast.If{Cond: localctx.(*StatementContext).GetV().GetNode(), Then: localctx.(*StatementContext).GetG().GetNodes()}
		localctx.(*StatementContext).node = choice
		p.SetState(123)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 1, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(119)
				p.Match(TableGenELSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(120)

				var _x = p.Group()

				localctx.(*StatementContext).g = _x
			}
			choice.Else = localctx.(*StatementContext).GetG().GetNodes()

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case TableGenASSERT, TableGenDEFVAR, TableGenDUMP:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(125)

			var _x = p.Anywhere()

			localctx.(*StatementContext).x = _x
		}
		localctx.(*StatementContext).node = localctx.(*StatementContext).GetX().GetNode()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))

	p.leave()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAnywhereContext is an interface to support dynamic dispatch.
type IAnywhereContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// Get_DUMP returns the _DUMP token.
	Get_DUMP() antlr.Token

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// Set_DUMP sets the _DUMP token.
	Set_DUMP(antlr.Token)

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// GetM returns the m rule contexts.
	GetM() IValueContext

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// SetM sets the m rule contexts.
	SetM(IValueContext)

	// GetNode returns the node attribute.
	GetNode() ast.Stmt

	// SetNode sets the node attribute.
	SetNode(ast.Stmt)

	// Getter signatures
	DEFVAR() antlr.TerminalNode
	ID() antlr.TerminalNode
	EQUAL() antlr.TerminalNode
	SEMI() antlr.TerminalNode
	AllValue() []IValueContext
	Value(i int) IValueContext
	ASSERT() antlr.TerminalNode
	COMMA() antlr.TerminalNode
	DUMP() antlr.TerminalNode

	// IsAnywhereContext differentiates from other interfaces.
	IsAnywhereContext()
}

type AnywhereContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   ast.Stmt
	_ID    antlr.Token
	v      IValueContext
	m      IValueContext
	_DUMP  antlr.Token
}

func NewEmptyAnywhereContext() *AnywhereContext {
	var p = new(AnywhereContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_anywhere
	return p
}

func InitEmptyAnywhereContext(p *AnywhereContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_anywhere
}

func (*AnywhereContext) IsAnywhereContext() {}

func NewAnywhereContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnywhereContext {
	var p = new(AnywhereContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_anywhere

	return p
}

func (s *AnywhereContext) GetParser() antlr.Parser { return s.parser }

func (s *AnywhereContext) Get_ID() antlr.Token { return s._ID }

func (s *AnywhereContext) Get_DUMP() antlr.Token { return s._DUMP }

func (s *AnywhereContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *AnywhereContext) Set_DUMP(v antlr.Token) { s._DUMP = v }

func (s *AnywhereContext) GetV() IValueContext { return s.v }

func (s *AnywhereContext) GetM() IValueContext { return s.m }

func (s *AnywhereContext) SetV(v IValueContext) { s.v = v }

func (s *AnywhereContext) SetM(v IValueContext) { s.m = v }

func (s *AnywhereContext) GetNode() ast.Stmt { return s.node }

func (s *AnywhereContext) SetNode(v ast.Stmt) { s.node = v }

func (s *AnywhereContext) DEFVAR() antlr.TerminalNode {
	return s.GetToken(TableGenDEFVAR, 0)
}

func (s *AnywhereContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *AnywhereContext) EQUAL() antlr.TerminalNode {
	return s.GetToken(TableGenEQUAL, 0)
}

func (s *AnywhereContext) SEMI() antlr.TerminalNode {
	return s.GetToken(TableGenSEMI, 0)
}

func (s *AnywhereContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *AnywhereContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *AnywhereContext) ASSERT() antlr.TerminalNode {
	return s.GetToken(TableGenASSERT, 0)
}

func (s *AnywhereContext) COMMA() antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, 0)
}

func (s *AnywhereContext) DUMP() antlr.TerminalNode {
	return s.GetToken(TableGenDUMP, 0)
}

func (s *AnywhereContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AnywhereContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Anywhere() (localctx IAnywhereContext) {
	localctx = NewAnywhereContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, TableGenRULE_anywhere)
	p.SetState(149)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenDEFVAR:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(130)
			p.Match(TableGenDEFVAR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(131)

			var _m = p.Match(TableGenID)

			localctx.(*AnywhereContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(132)
			p.Match(TableGenEQUAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(133)

			var _x = p.Value()

			localctx.(*AnywhereContext).v = _x
		}
		{
			p.SetState(134)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AnywhereContext).node = &ast.Defvar{Name: name(localctx.(*AnywhereContext).Get_ID()), Value: localctx.(*AnywhereContext).GetV().GetNode()}

	case TableGenASSERT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(137)
			p.Match(TableGenASSERT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(138)

			var _x = p.Value()

			localctx.(*AnywhereContext).v = _x
		}
		{
			p.SetState(139)
			p.Match(TableGenCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(140)

			var _x = p.Value()

			localctx.(*AnywhereContext).m = _x
		}
		{
			p.SetState(141)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AnywhereContext).node = &ast.Assert{Cond: localctx.(*AnywhereContext).GetV().GetNode(), Message: localctx.(*AnywhereContext).GetM().GetNode()}

	case TableGenDUMP:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(144)

			var _m = p.Match(TableGenDUMP)

			localctx.(*AnywhereContext)._DUMP = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(145)

			var _x = p.Value()

			localctx.(*AnywhereContext).m = _x
		}
		{
			p.SetState(146)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AnywhereContext).node = &ast.Dump{Pos: pos(localctx.(*AnywhereContext).Get_DUMP()), Message: localctx.(*AnywhereContext).GetM().GetNode()}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IGroupContext is an interface to support dynamic dispatch.
type IGroupContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetS returns the s rule contexts.
	GetS() IStatementContext

	// GetB returns the b rule contexts.
	GetB() IBlockContext

	// SetS sets the s rule contexts.
	SetS(IStatementContext)

	// SetB sets the b rule contexts.
	SetB(IBlockContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []ast.Stmt

	// SetNodes sets the nodes attribute.
	SetNodes([]ast.Stmt)

	// Getter signatures
	Statement() IStatementContext
	Block() IBlockContext

	// IsGroupContext differentiates from other interfaces.
	IsGroupContext()
}

type GroupContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []ast.Stmt
	s      IStatementContext
	b      IBlockContext
}

func NewEmptyGroupContext() *GroupContext {
	var p = new(GroupContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_group
	return p
}

func InitEmptyGroupContext(p *GroupContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_group
}

func (*GroupContext) IsGroupContext() {}

func NewGroupContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupContext {
	var p = new(GroupContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_group

	return p
}

func (s *GroupContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupContext) GetS() IStatementContext { return s.s }

func (s *GroupContext) GetB() IBlockContext { return s.b }

func (s *GroupContext) SetS(v IStatementContext) { s.s = v }

func (s *GroupContext) SetB(v IBlockContext) { s.b = v }

func (s *GroupContext) GetNodes() []ast.Stmt { return s.nodes }

func (s *GroupContext) SetNodes(v []ast.Stmt) { s.nodes = v }

func (s *GroupContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *GroupContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Group() (localctx IGroupContext) {
	localctx = NewGroupContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, TableGenRULE_group)
	p.SetState(157)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenASSERT, TableGenCLASS, TableGenDEF, TableGenDEFM, TableGenDEFSET, TableGenDEFTYPE, TableGenDEFVAR, TableGenDUMP, TableGenFOREACH, TableGenIF, TableGenLET, TableGenMULTICLASS:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(151)

			var _x = p.Statement()

			localctx.(*GroupContext).s = _x
		}
		localctx.(*GroupContext).nodes = []ast.Stmt{localctx.(*GroupContext).GetS().GetNode()}

	case TableGenLBRACE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(154)

			var _x = p.Block()

			localctx.(*GroupContext).b = _x
		}
		localctx.(*GroupContext).nodes = localctx.(*GroupContext).GetB().GetNodes()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetS returns the s rule contexts.
	GetS() IStatementContext

	// SetS sets the s rule contexts.
	SetS(IStatementContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []ast.Stmt

	// SetNodes sets the nodes attribute.
	SetNodes([]ast.Stmt)

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []ast.Stmt
	s      IStatementContext
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) GetS() IStatementContext { return s.s }

func (s *BlockContext) SetS(v IStatementContext) { s.s = v }

func (s *BlockContext) GetNodes() []ast.Stmt { return s.nodes }

func (s *BlockContext) SetNodes(v []ast.Stmt) { s.nodes = v }

func (s *BlockContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenLBRACE, 0)
}

func (s *BlockContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenRBRACE, 0)
}

func (s *BlockContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, TableGenRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(159)
		p.Match(TableGenLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(165)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1394577920) != 0 {
		{
			p.SetState(160)

			var _x = p.Statement()

			localctx.(*BlockContext).s = _x
		}
		localctx.(*BlockContext).nodes = append(localctx.(*BlockContext).nodes, localctx.(*BlockContext).GetS().GetNode())

		p.SetState(167)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(168)
		p.Match(TableGenRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IMulticlassBodyContext is an interface to support dynamic dispatch.
type IMulticlassBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetS returns the s rule contexts.
	GetS() IStatementContext

	// SetS sets the s rule contexts.
	SetS(IStatementContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []ast.Stmt

	// SetNodes sets the nodes attribute.
	SetNodes([]ast.Stmt)

	// Getter signatures
	SEMI() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RANGE() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsMulticlassBodyContext differentiates from other interfaces.
	IsMulticlassBodyContext()
}

type MulticlassBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []ast.Stmt
	s      IStatementContext
}

func NewEmptyMulticlassBodyContext() *MulticlassBodyContext {
	var p = new(MulticlassBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_multiclassBody
	return p
}

func InitEmptyMulticlassBodyContext(p *MulticlassBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_multiclassBody
}

func (*MulticlassBodyContext) IsMulticlassBodyContext() {}

func NewMulticlassBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MulticlassBodyContext {
	var p = new(MulticlassBodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_multiclassBody

	return p
}

func (s *MulticlassBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *MulticlassBodyContext) GetS() IStatementContext { return s.s }

func (s *MulticlassBodyContext) SetS(v IStatementContext) { s.s = v }

func (s *MulticlassBodyContext) GetNodes() []ast.Stmt { return s.nodes }

func (s *MulticlassBodyContext) SetNodes(v []ast.Stmt) { s.nodes = v }

func (s *MulticlassBodyContext) SEMI() antlr.TerminalNode {
	return s.GetToken(TableGenSEMI, 0)
}

func (s *MulticlassBodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenRBRACE, 0)
}

func (s *MulticlassBodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenLBRACE, 0)
}

func (s *MulticlassBodyContext) RANGE() antlr.TerminalNode {
	return s.GetToken(TableGenRANGE, 0)
}

func (s *MulticlassBodyContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *MulticlassBodyContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *MulticlassBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MulticlassBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) MulticlassBody() (localctx IMulticlassBodyContext) {
	localctx = NewMulticlassBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, TableGenRULE_multiclassBody)
	var _la int

	p.SetState(181)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenSEMI:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(170)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TableGenLBRACE, TableGenRANGE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(171)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TableGenLBRACE || _la == TableGenRANGE) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(175)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1394577920) != 0) {
			{
				p.SetState(172)

				var _x = p.Statement()

				localctx.(*MulticlassBodyContext).s = _x
			}
			localctx.(*MulticlassBodyContext).nodes = append(localctx.(*MulticlassBodyContext).nodes, localctx.(*MulticlassBodyContext).GetS().GetNode())

			p.SetState(177)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(179)
			p.Match(TableGenRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IBodyContext is an interface to support dynamic dispatch.
type IBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetD returns the d rule contexts.
	GetD() IDeclarationContext

	// GetA returns the a rule contexts.
	GetA() IAssignmentContext

	// GetX returns the x rule contexts.
	GetX() IAnywhereContext

	// SetD sets the d rule contexts.
	SetD(IDeclarationContext)

	// SetA sets the a rule contexts.
	SetA(IAssignmentContext)

	// SetX sets the x rule contexts.
	SetX(IAnywhereContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []ast.Stmt

	// SetNodes sets the nodes attribute.
	SetNodes([]ast.Stmt)

	// Getter signatures
	AllSEMI() []antlr.TerminalNode
	SEMI(i int) antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RANGE() antlr.TerminalNode
	AllFIELD() []antlr.TerminalNode
	FIELD(i int) antlr.TerminalNode
	AllLET() []antlr.TerminalNode
	LET(i int) antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext
	AllAssignment() []IAssignmentContext
	Assignment(i int) IAssignmentContext
	AllAnywhere() []IAnywhereContext
	Anywhere(i int) IAnywhereContext

	// IsBodyContext differentiates from other interfaces.
	IsBodyContext()
}

type BodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []ast.Stmt
	d      IDeclarationContext
	a      IAssignmentContext
	x      IAnywhereContext
}

func NewEmptyBodyContext() *BodyContext {
	var p = new(BodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_body
	return p
}

func InitEmptyBodyContext(p *BodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_body
}

func (*BodyContext) IsBodyContext() {}

func NewBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BodyContext {
	var p = new(BodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_body

	return p
}

func (s *BodyContext) GetParser() antlr.Parser { return s.parser }

func (s *BodyContext) GetD() IDeclarationContext { return s.d }

func (s *BodyContext) GetA() IAssignmentContext { return s.a }

func (s *BodyContext) GetX() IAnywhereContext { return s.x }

func (s *BodyContext) SetD(v IDeclarationContext) { s.d = v }

func (s *BodyContext) SetA(v IAssignmentContext) { s.a = v }

func (s *BodyContext) SetX(v IAnywhereContext) { s.x = v }

func (s *BodyContext) GetNodes() []ast.Stmt { return s.nodes }

func (s *BodyContext) SetNodes(v []ast.Stmt) { s.nodes = v }

func (s *BodyContext) AllSEMI() []antlr.TerminalNode {
	return s.GetTokens(TableGenSEMI)
}

func (s *BodyContext) SEMI(i int) antlr.TerminalNode {
	return s.GetToken(TableGenSEMI, i)
}

func (s *BodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenRBRACE, 0)
}

func (s *BodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenLBRACE, 0)
}

func (s *BodyContext) RANGE() antlr.TerminalNode {
	return s.GetToken(TableGenRANGE, 0)
}

func (s *BodyContext) AllFIELD() []antlr.TerminalNode {
	return s.GetTokens(TableGenFIELD)
}

func (s *BodyContext) FIELD(i int) antlr.TerminalNode {
	return s.GetToken(TableGenFIELD, i)
}

func (s *BodyContext) AllLET() []antlr.TerminalNode {
	return s.GetTokens(TableGenLET)
}

func (s *BodyContext) LET(i int) antlr.TerminalNode {
	return s.GetToken(TableGenLET, i)
}

func (s *BodyContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *BodyContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *BodyContext) AllAssignment() []IAssignmentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAssignmentContext); ok {
			len++
		}
	}

	tst := make([]IAssignmentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAssignmentContext); ok {
			tst[i] = t.(IAssignmentContext)
			i++
		}
	}

	return tst
}

func (s *BodyContext) Assignment(i int) IAssignmentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssignmentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssignmentContext)
}

func (s *BodyContext) AllAnywhere() []IAnywhereContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnywhereContext); ok {
			len++
		}
	}

	tst := make([]IAnywhereContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnywhereContext); ok {
			tst[i] = t.(IAnywhereContext)
			i++
		}
	}

	return tst
}

func (s *BodyContext) Anywhere(i int) IAnywhereContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnywhereContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnywhereContext)
}

func (s *BodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Body() (localctx IBodyContext) {
	localctx = NewBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, TableGenRULE_body)
	var _la int

	p.SetState(208)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenSEMI:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(183)
			p.Match(TableGenSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TableGenLBRACE, TableGenRANGE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(184)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TableGenLBRACE || _la == TableGenRANGE) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(204)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3096997378) != 0 {
			p.SetState(202)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case TableGenFIELD:
				{
					p.SetState(185)
					p.Match(TableGenFIELD)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(186)

					var _x = p.Declaration()

					localctx.(*BodyContext).d = _x
				}
				{
					p.SetState(187)
					p.Match(TableGenSEMI)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				localctx.(*BodyContext).GetD().GetNode().IsFieldKw = true
				localctx.(*BodyContext).nodes = append(localctx.(*BodyContext).nodes, localctx.(*BodyContext).GetD().GetNode())

			case TableGenID, TableGenBIT, TableGenBITS, TableGenCODE_TYPE, TableGenDAG, TableGenINT_TYPE, TableGenLIST, TableGenSTRING_TYPE:
				{
					p.SetState(190)

					var _x = p.Declaration()

					localctx.(*BodyContext).d = _x
				}
				{
					p.SetState(191)
					p.Match(TableGenSEMI)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				localctx.(*BodyContext).nodes = append(localctx.(*BodyContext).nodes, localctx.(*BodyContext).GetD().GetNode())

			case TableGenLET:
				{
					p.SetState(194)
					p.Match(TableGenLET)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(195)

					var _x = p.Assignment()

					localctx.(*BodyContext).a = _x
				}
				{
					p.SetState(196)
					p.Match(TableGenSEMI)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				localctx.(*BodyContext).nodes = append(localctx.(*BodyContext).nodes, localctx.(*BodyContext).GetA().GetNode())

			case TableGenASSERT, TableGenDEFVAR, TableGenDUMP:
				{
					p.SetState(199)

					var _x = p.Anywhere()

					localctx.(*BodyContext).x = _x
				}
				localctx.(*BodyContext).nodes = append(localctx.(*BodyContext).nodes, localctx.(*BodyContext).GetX().GetNode())

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(206)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(207)
			p.Match(TableGenRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IParametersContext is an interface to support dynamic dispatch.
type IParametersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetD returns the d rule contexts.
	GetD() IDeclarationContext

	// SetD sets the d rule contexts.
	SetD(IDeclarationContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []*ast.Decl

	// SetNodes sets the nodes attribute.
	SetNodes([]*ast.Decl)

	// Getter signatures
	LESS() antlr.TerminalNode
	GREATER() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsParametersContext differentiates from other interfaces.
	IsParametersContext()
}

type ParametersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []*ast.Decl
	d      IDeclarationContext
}

func NewEmptyParametersContext() *ParametersContext {
	var p = new(ParametersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_parameters
	return p
}

func InitEmptyParametersContext(p *ParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_parameters
}

func (*ParametersContext) IsParametersContext() {}

func NewParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParametersContext {
	var p = new(ParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_parameters

	return p
}

func (s *ParametersContext) GetParser() antlr.Parser { return s.parser }

func (s *ParametersContext) GetD() IDeclarationContext { return s.d }

func (s *ParametersContext) SetD(v IDeclarationContext) { s.d = v }

func (s *ParametersContext) GetNodes() []*ast.Decl { return s.nodes }

func (s *ParametersContext) SetNodes(v []*ast.Decl) { s.nodes = v }

func (s *ParametersContext) LESS() antlr.TerminalNode {
	return s.GetToken(TableGenLESS, 0)
}

func (s *ParametersContext) GREATER() antlr.TerminalNode {
	return s.GetToken(TableGenGREATER, 0)
}

func (s *ParametersContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *ParametersContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *ParametersContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TableGenCOMMA)
}

func (s *ParametersContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, i)
}

func (s *ParametersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParametersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Parameters() (localctx IParametersContext) {
	localctx = NewParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, TableGenRULE_parameters)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(224)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenLESS {
		{
			p.SetState(210)
			p.Match(TableGenLESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(211)

			var _x = p.Declaration()

			localctx.(*ParametersContext).d = _x
		}
		localctx.(*ParametersContext).nodes = append(localctx.(*ParametersContext).nodes, localctx.(*ParametersContext).GetD().GetNode())
		p.SetState(219)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TableGenCOMMA {
			{
				p.SetState(213)
				p.Match(TableGenCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(214)

				var _x = p.Declaration()

				localctx.(*ParametersContext).d = _x
			}
			localctx.(*ParametersContext).nodes = append(localctx.(*ParametersContext).nodes, localctx.(*ParametersContext).GetD().GetNode())

			p.SetState(221)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(222)
			p.Match(TableGenGREATER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// GetT returns the t rule contexts.
	GetT() IValueTypeContext

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// SetT sets the t rule contexts.
	SetT(IValueTypeContext)

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Decl

	// SetNode sets the node attribute.
	SetNode(*ast.Decl)

	// Getter signatures
	ID() antlr.TerminalNode
	ValueType() IValueTypeContext
	EQUAL() antlr.TerminalNode
	Value() IValueContext

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Decl
	t      IValueTypeContext
	_ID    antlr.Token
	v      IValueContext
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) Get_ID() antlr.Token { return s._ID }

func (s *DeclarationContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *DeclarationContext) GetT() IValueTypeContext { return s.t }

func (s *DeclarationContext) GetV() IValueContext { return s.v }

func (s *DeclarationContext) SetT(v IValueTypeContext) { s.t = v }

func (s *DeclarationContext) SetV(v IValueContext) { s.v = v }

func (s *DeclarationContext) GetNode() *ast.Decl { return s.node }

func (s *DeclarationContext) SetNode(v *ast.Decl) { s.node = v }

func (s *DeclarationContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *DeclarationContext) ValueType() IValueTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueTypeContext)
}

func (s *DeclarationContext) EQUAL() antlr.TerminalNode {
	return s.GetToken(TableGenEQUAL, 0)
}

func (s *DeclarationContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, TableGenRULE_declaration)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(226)

		var _x = p.ValueType()

		localctx.(*DeclarationContext).t = _x
	}
	{
		p.SetState(227)

		var _m = p.Match(TableGenID)

		localctx.(*DeclarationContext)._ID = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	localctx.(*DeclarationContext).node = &ast.Decl{Name: name(localctx.(*DeclarationContext).Get_ID()), Type: localctx.(*DeclarationContext).GetT().GetNode()}
	p.SetState(233)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenEQUAL {
		{
			p.SetState(229)
			p.Match(TableGenEQUAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(230)

			var _x = p.Value()

			localctx.(*DeclarationContext).v = _x
		}
		localctx.(*DeclarationContext).node.Value = localctx.(*DeclarationContext).GetV().GetNode()

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAssignmentsContext is an interface to support dynamic dispatch.
type IAssignmentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetA returns the a rule contexts.
	GetA() IAssignmentContext

	// SetA sets the a rule contexts.
	SetA(IAssignmentContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []*ast.Assign

	// SetNodes sets the nodes attribute.
	SetNodes([]*ast.Assign)

	// Getter signatures
	AllAssignment() []IAssignmentContext
	Assignment(i int) IAssignmentContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsAssignmentsContext differentiates from other interfaces.
	IsAssignmentsContext()
}

type AssignmentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []*ast.Assign
	a      IAssignmentContext
}

func NewEmptyAssignmentsContext() *AssignmentsContext {
	var p = new(AssignmentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_assignments
	return p
}

func InitEmptyAssignmentsContext(p *AssignmentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_assignments
}

func (*AssignmentsContext) IsAssignmentsContext() {}

func NewAssignmentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssignmentsContext {
	var p = new(AssignmentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_assignments

	return p
}

func (s *AssignmentsContext) GetParser() antlr.Parser { return s.parser }

func (s *AssignmentsContext) GetA() IAssignmentContext { return s.a }

func (s *AssignmentsContext) SetA(v IAssignmentContext) { s.a = v }

func (s *AssignmentsContext) GetNodes() []*ast.Assign { return s.nodes }

func (s *AssignmentsContext) SetNodes(v []*ast.Assign) { s.nodes = v }

func (s *AssignmentsContext) AllAssignment() []IAssignmentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAssignmentContext); ok {
			len++
		}
	}

	tst := make([]IAssignmentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAssignmentContext); ok {
			tst[i] = t.(IAssignmentContext)
			i++
		}
	}

	return tst
}

func (s *AssignmentsContext) Assignment(i int) IAssignmentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssignmentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssignmentContext)
}

func (s *AssignmentsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TableGenCOMMA)
}

func (s *AssignmentsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, i)
}

func (s *AssignmentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignmentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Assignments() (localctx IAssignmentsContext) {
	localctx = NewAssignmentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, TableGenRULE_assignments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(235)

		var _x = p.Assignment()

		localctx.(*AssignmentsContext).a = _x
	}
	localctx.(*AssignmentsContext).nodes = append(localctx.(*AssignmentsContext).nodes, localctx.(*AssignmentsContext).GetA().GetNode())
	p.SetState(243)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TableGenCOMMA {
		{
			p.SetState(237)
			p.Match(TableGenCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(238)

			var _x = p.Assignment()

			localctx.(*AssignmentsContext).a = _x
		}
		localctx.(*AssignmentsContext).nodes = append(localctx.(*AssignmentsContext).nodes, localctx.(*AssignmentsContext).GetA().GetNode())

		p.SetState(245)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAssignmentContext is an interface to support dynamic dispatch.
type IAssignmentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// GetR returns the r rule contexts.
	GetR() IPiecesContext

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// SetR sets the r rule contexts.
	SetR(IPiecesContext)

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Assign

	// SetNode sets the node attribute.
	SetNode(*ast.Assign)

	// Getter signatures
	ID() antlr.TerminalNode
	EQUAL() antlr.TerminalNode
	Value() IValueContext
	RANGE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	LESS() antlr.TerminalNode
	GREATER() antlr.TerminalNode
	Pieces() IPiecesContext

	// IsAssignmentContext differentiates from other interfaces.
	IsAssignmentContext()
}

type AssignmentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Assign
	_ID    antlr.Token
	r      IPiecesContext
	v      IValueContext
}

func NewEmptyAssignmentContext() *AssignmentContext {
	var p = new(AssignmentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_assignment
	return p
}

func InitEmptyAssignmentContext(p *AssignmentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_assignment
}

func (*AssignmentContext) IsAssignmentContext() {}

func NewAssignmentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssignmentContext {
	var p = new(AssignmentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_assignment

	return p
}

func (s *AssignmentContext) GetParser() antlr.Parser { return s.parser }

func (s *AssignmentContext) Get_ID() antlr.Token { return s._ID }

func (s *AssignmentContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *AssignmentContext) GetR() IPiecesContext { return s.r }

func (s *AssignmentContext) GetV() IValueContext { return s.v }

func (s *AssignmentContext) SetR(v IPiecesContext) { s.r = v }

func (s *AssignmentContext) SetV(v IValueContext) { s.v = v }

func (s *AssignmentContext) GetNode() *ast.Assign { return s.node }

func (s *AssignmentContext) SetNode(v *ast.Assign) { s.node = v }

func (s *AssignmentContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *AssignmentContext) EQUAL() antlr.TerminalNode {
	return s.GetToken(TableGenEQUAL, 0)
}

func (s *AssignmentContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *AssignmentContext) RANGE() antlr.TerminalNode {
	return s.GetToken(TableGenRANGE, 0)
}

func (s *AssignmentContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenRBRACE, 0)
}

func (s *AssignmentContext) LESS() antlr.TerminalNode {
	return s.GetToken(TableGenLESS, 0)
}

func (s *AssignmentContext) GREATER() antlr.TerminalNode {
	return s.GetToken(TableGenGREATER, 0)
}

func (s *AssignmentContext) Pieces() IPiecesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPiecesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPiecesContext)
}

func (s *AssignmentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignmentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Assignment() (localctx IAssignmentContext) {
	localctx = NewAssignmentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, TableGenRULE_assignment)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(246)

		var _m = p.Match(TableGenID)

		localctx.(*AssignmentContext)._ID = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	localctx.(*AssignmentContext).node = &ast.Assign{Name: name(localctx.(*AssignmentContext).Get_ID())}
	p.SetState(258)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case TableGenRANGE:
		{
			p.SetState(248)
			p.Match(TableGenRANGE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(249)

			var _x = p.Pieces()

			localctx.(*AssignmentContext).r = _x
		}
		{
			p.SetState(250)
			p.Match(TableGenRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AssignmentContext).node.Bits = localctx.(*AssignmentContext).GetR().GetNodes()

	case TableGenLESS:
		{
			p.SetState(253)
			p.Match(TableGenLESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(254)

			var _x = p.Pieces()

			localctx.(*AssignmentContext).r = _x
		}
		{
			p.SetState(255)
			p.Match(TableGenGREATER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AssignmentContext).node.Bits = localctx.(*AssignmentContext).GetR().GetNodes()

	case TableGenEQUAL:

	default:
	}
	{
		p.SetState(260)
		p.Match(TableGenEQUAL)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(261)

		var _x = p.Value()

		localctx.(*AssignmentContext).v = _x
	}
	localctx.(*AssignmentContext).node.Value = localctx.(*AssignmentContext).GetV().GetNode()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IParentsContext is an interface to support dynamic dispatch.
type IParentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetR returns the r rule contexts.
	GetR() IReferenceContext

	// SetR sets the r rule contexts.
	SetR(IReferenceContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []*ast.Expr

	// SetNodes sets the nodes attribute.
	SetNodes([]*ast.Expr)

	// Getter signatures
	COLON() antlr.TerminalNode
	AllReference() []IReferenceContext
	Reference(i int) IReferenceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsParentsContext differentiates from other interfaces.
	IsParentsContext()
}

type ParentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	nodes  []*ast.Expr
	r      IReferenceContext
}

func NewEmptyParentsContext() *ParentsContext {
	var p = new(ParentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_parents
	return p
}

func InitEmptyParentsContext(p *ParentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_parents
}

func (*ParentsContext) IsParentsContext() {}

func NewParentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParentsContext {
	var p = new(ParentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_parents

	return p
}

func (s *ParentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ParentsContext) GetR() IReferenceContext { return s.r }

func (s *ParentsContext) SetR(v IReferenceContext) { s.r = v }

func (s *ParentsContext) GetNodes() []*ast.Expr { return s.nodes }

func (s *ParentsContext) SetNodes(v []*ast.Expr) { s.nodes = v }

func (s *ParentsContext) COLON() antlr.TerminalNode {
	return s.GetToken(TableGenCOLON, 0)
}

func (s *ParentsContext) AllReference() []IReferenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReferenceContext); ok {
			len++
		}
	}

	tst := make([]IReferenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReferenceContext); ok {
			tst[i] = t.(IReferenceContext)
			i++
		}
	}

	return tst
}

func (s *ParentsContext) Reference(i int) IReferenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *ParentsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TableGenCOMMA)
}

func (s *ParentsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, i)
}

func (s *ParentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Parents() (localctx IParentsContext) {
	localctx = NewParentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, TableGenRULE_parents)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(276)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenCOLON {
		{
			p.SetState(264)
			p.Match(TableGenCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(265)

			var _x = p.Reference()

			localctx.(*ParentsContext).r = _x
		}
		localctx.(*ParentsContext).nodes = append(localctx.(*ParentsContext).nodes, localctx.(*ParentsContext).GetR().GetNode())
		p.SetState(273)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TableGenCOMMA {
			{
				p.SetState(267)
				p.Match(TableGenCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(268)

				var _x = p.Reference()

				localctx.(*ParentsContext).r = _x
			}
			localctx.(*ParentsContext).nodes = append(localctx.(*ParentsContext).nodes, localctx.(*ParentsContext).GetR().GetNode())

			p.SetState(275)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IReferenceContext is an interface to support dynamic dispatch.
type IReferenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// GetA returns the a rule contexts.
	GetA() IArgumentContext

	// SetA sets the a rule contexts.
	SetA(IArgumentContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	ID() antlr.TerminalNode
	LESS() antlr.TerminalNode
	GREATER() antlr.TerminalNode
	AllArgument() []IArgumentContext
	Argument(i int) IArgumentContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsReferenceContext differentiates from other interfaces.
	IsReferenceContext()
}

type ReferenceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Expr
	_ID    antlr.Token
	a      IArgumentContext
}

func NewEmptyReferenceContext() *ReferenceContext {
	var p = new(ReferenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_reference
	return p
}

func InitEmptyReferenceContext(p *ReferenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_reference
}

func (*ReferenceContext) IsReferenceContext() {}

func NewReferenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ReferenceContext {
	var p = parser.(*TableGen).arenas.reference.next()

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_reference

	return p
}

func (s *ReferenceContext) GetParser() antlr.Parser { return s.parser }

func (s *ReferenceContext) Get_ID() antlr.Token { return s._ID }

func (s *ReferenceContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *ReferenceContext) GetA() IArgumentContext { return s.a }

func (s *ReferenceContext) SetA(v IArgumentContext) { s.a = v }

func (s *ReferenceContext) GetNode() *ast.Expr { return s.node }

func (s *ReferenceContext) SetNode(v *ast.Expr) { s.node = v }

func (s *ReferenceContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *ReferenceContext) LESS() antlr.TerminalNode {
	return s.GetToken(TableGenLESS, 0)
}

func (s *ReferenceContext) GREATER() antlr.TerminalNode {
	return s.GetToken(TableGenGREATER, 0)
}

func (s *ReferenceContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *ReferenceContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentContext)
}

func (s *ReferenceContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TableGenCOMMA)
}

func (s *ReferenceContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, i)
}

func (s *ReferenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Reference() (localctx IReferenceContext) {
	localctx = NewReferenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, TableGenRULE_reference)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(278)

		var _m = p.Match(TableGenID)

		localctx.(*ReferenceContext)._ID = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	localctx.(*ReferenceContext).node = leaf(ast.Ident, localctx.(*ReferenceContext).Get_ID())
	p.SetState(296)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenLESS {
		{
			p.SetState(280)
			p.Match(TableGenLESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*ReferenceContext).node.Kind = ast.Instance
		p.SetState(293)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2254316668715198) != 0 {
			{
				p.SetState(282)

				var _x = p.Argument()

				localctx.(*ReferenceContext).a = _x
			}
			localctx.(*ReferenceContext).node.Items = append(localctx.(*ReferenceContext).node.Items, localctx.(*ReferenceContext).GetA().GetNode())
			p.SetState(290)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TableGenCOMMA {
				{
					p.SetState(284)
					p.Match(TableGenCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(285)

					var _x = p.Argument()

					localctx.(*ReferenceContext).a = _x
				}
				localctx.(*ReferenceContext).node.Items = append(localctx.(*ReferenceContext).node.Items, localctx.(*ReferenceContext).GetA().GetNode())

				p.SetState(292)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(295)
			p.Match(TableGenGREATER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IArgumentContext is an interface to support dynamic dispatch.
type IArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// GetW returns the w rule contexts.
	GetW() IValueContext

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// SetW sets the w rule contexts.
	SetW(IValueContext)

	// GetNode returns the node attribute.
	GetNode() ast.Item

	// SetNode sets the node attribute.
	SetNode(ast.Item)

	// Getter signatures
	AllValue() []IValueContext
	Value(i int) IValueContext
	EQUAL() antlr.TerminalNode

	// IsArgumentContext differentiates from other interfaces.
	IsArgumentContext()
}

type ArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   ast.Item
	v      IValueContext
	w      IValueContext
}

func NewEmptyArgumentContext() *ArgumentContext {
	var p = new(ArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = parser.(*TableGen).arenas.argument.next()

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) GetV() IValueContext { return s.v }

func (s *ArgumentContext) GetW() IValueContext { return s.w }

func (s *ArgumentContext) SetV(v IValueContext) { s.v = v }

func (s *ArgumentContext) SetW(v IValueContext) { s.w = v }

func (s *ArgumentContext) GetNode() ast.Item { return s.node }

func (s *ArgumentContext) SetNode(v ast.Item) { s.node = v }

func (s *ArgumentContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *ArgumentContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *ArgumentContext) EQUAL() antlr.TerminalNode {
	return s.GetToken(TableGenEQUAL, 0)
}

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, TableGenRULE_argument)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(298)

		var _x = p.Value()

		localctx.(*ArgumentContext).v = _x
	}
	localctx.(*ArgumentContext).node = ast.Item{Value: localctx.(*ArgumentContext).GetV().GetNode()}
	p.SetState(304)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenEQUAL {
		{
			p.SetState(300)
			p.Match(TableGenEQUAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(301)

			var _x = p.Value()

			localctx.(*ArgumentContext).w = _x
		}
		localctx.(*ArgumentContext).node = ast.Item{Label: localctx.(*ArgumentContext).GetV().GetNode(), Value: localctx.(*ArgumentContext).GetW().GetNode()}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IValueTypeContext is an interface to support dynamic dispatch.
type IValueTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetK returns the k token.
	GetK() antlr.Token

	// Get_BITS returns the _BITS token.
	Get_BITS() antlr.Token

	// Get_INT returns the _INT token.
	Get_INT() antlr.Token

	// Get_LIST returns the _LIST token.
	Get_LIST() antlr.Token

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// SetK sets the k token.
	SetK(antlr.Token)

	// Set_BITS sets the _BITS token.
	Set_BITS(antlr.Token)

	// Set_INT sets the _INT token.
	Set_INT(antlr.Token)

	// Set_LIST sets the _LIST token.
	Set_LIST(antlr.Token)

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// GetT returns the t rule contexts.
	GetT() IValueTypeContext

	// SetT sets the t rule contexts.
	SetT(IValueTypeContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Type

	// SetNode sets the node attribute.
	SetNode(*ast.Type)

	// Getter signatures
	BIT() antlr.TerminalNode
	INT_TYPE() antlr.TerminalNode
	STRING_TYPE() antlr.TerminalNode
	CODE_TYPE() antlr.TerminalNode
	DAG() antlr.TerminalNode
	BITS() antlr.TerminalNode
	LESS() antlr.TerminalNode
	INT() antlr.TerminalNode
	GREATER() antlr.TerminalNode
	LIST() antlr.TerminalNode
	ValueType() IValueTypeContext
	ID() antlr.TerminalNode

	// IsValueTypeContext differentiates from other interfaces.
	IsValueTypeContext()
}

type ValueTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Type
	k      antlr.Token
	_BITS  antlr.Token
	_INT   antlr.Token
	_LIST  antlr.Token
	t      IValueTypeContext
	_ID    antlr.Token
}

func NewEmptyValueTypeContext() *ValueTypeContext {
	var p = new(ValueTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_valueType
	return p
}

func InitEmptyValueTypeContext(p *ValueTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_valueType
}

func (*ValueTypeContext) IsValueTypeContext() {}

func NewValueTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueTypeContext {
	var p = new(ValueTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_valueType

	return p
}

func (s *ValueTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueTypeContext) GetK() antlr.Token { return s.k }

func (s *ValueTypeContext) Get_BITS() antlr.Token { return s._BITS }

func (s *ValueTypeContext) Get_INT() antlr.Token { return s._INT }

func (s *ValueTypeContext) Get_LIST() antlr.Token { return s._LIST }

func (s *ValueTypeContext) Get_ID() antlr.Token { return s._ID }

func (s *ValueTypeContext) SetK(v antlr.Token) { s.k = v }

func (s *ValueTypeContext) Set_BITS(v antlr.Token) { s._BITS = v }

func (s *ValueTypeContext) Set_INT(v antlr.Token) { s._INT = v }

func (s *ValueTypeContext) Set_LIST(v antlr.Token) { s._LIST = v }

func (s *ValueTypeContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *ValueTypeContext) GetT() IValueTypeContext { return s.t }

func (s *ValueTypeContext) SetT(v IValueTypeContext) { s.t = v }

func (s *ValueTypeContext) GetNode() *ast.Type { return s.node }

func (s *ValueTypeContext) SetNode(v *ast.Type) { s.node = v }

func (s *ValueTypeContext) BIT() antlr.TerminalNode {
	return s.GetToken(TableGenBIT, 0)
}

func (s *ValueTypeContext) INT_TYPE() antlr.TerminalNode {
	return s.GetToken(TableGenINT_TYPE, 0)
}

func (s *ValueTypeContext) STRING_TYPE() antlr.TerminalNode {
	return s.GetToken(TableGenSTRING_TYPE, 0)
}

func (s *ValueTypeContext) CODE_TYPE() antlr.TerminalNode {
	return s.GetToken(TableGenCODE_TYPE, 0)
}

func (s *ValueTypeContext) DAG() antlr.TerminalNode {
	return s.GetToken(TableGenDAG, 0)
}

func (s *ValueTypeContext) BITS() antlr.TerminalNode {
	return s.GetToken(TableGenBITS, 0)
}

func (s *ValueTypeContext) LESS() antlr.TerminalNode {
	return s.GetToken(TableGenLESS, 0)
}

func (s *ValueTypeContext) INT() antlr.TerminalNode {
	return s.GetToken(TableGenINT, 0)
}

func (s *ValueTypeContext) GREATER() antlr.TerminalNode {
	return s.GetToken(TableGenGREATER, 0)
}

func (s *ValueTypeContext) LIST() antlr.TerminalNode {
	return s.GetToken(TableGenLIST, 0)
}

func (s *ValueTypeContext) ValueType() IValueTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueTypeContext)
}

func (s *ValueTypeContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *ValueTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) ValueType() (localctx IValueTypeContext) {
	localctx = NewValueTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, TableGenRULE_valueType)
	p.enter()
	var _la int

	p.SetState(321)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenBIT, TableGenCODE_TYPE, TableGenDAG, TableGenINT_TYPE, TableGenSTRING_TYPE:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(306)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ValueTypeContext).k = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2281726976) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ValueTypeContext).k = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		localctx.(*ValueTypeContext).node = &ast.Type{Name: name(localctx.(*ValueTypeContext).GetK())}

	case TableGenBITS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(308)

			var _m = p.Match(TableGenBITS)

			localctx.(*ValueTypeContext)._BITS = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(309)
			p.Match(TableGenLESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(310)

			var _m = p.Match(TableGenINT)

			localctx.(*ValueTypeContext)._INT = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(311)
			p.Match(TableGenGREATER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*ValueTypeContext).node = &ast.Type{Name: name(localctx.(*ValueTypeContext).Get_BITS()), Width: leaf(ast.Int, localctx.(*ValueTypeContext).Get_INT()).Int}

	case TableGenLIST:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(313)

			var _m = p.Match(TableGenLIST)

			localctx.(*ValueTypeContext)._LIST = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(314)
			p.Match(TableGenLESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(315)

			var _x = p.ValueType()

			localctx.(*ValueTypeContext).t = _x
		}
		{
			p.SetState(316)
			p.Match(TableGenGREATER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*ValueTypeContext).node = &ast.Type{Name: name(localctx.(*ValueTypeContext).Get_LIST()), Elem: localctx.(*ValueTypeContext).GetT().GetNode()}

	case TableGenID:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(319)

			var _m = p.Match(TableGenID)

			localctx.(*ValueTypeContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*ValueTypeContext).node = &ast.Type{Name: name(localctx.(*ValueTypeContext).Get_ID()), Class: true}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))

	p.leave()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IRecordNameContext is an interface to support dynamic dispatch.
type IRecordNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetA returns the a rule contexts.
	GetA() INamePartContext

	// SetA sets the a rule contexts.
	SetA(INamePartContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	AllNamePart() []INamePartContext
	NamePart(i int) INamePartContext
	AllPASTE() []antlr.TerminalNode
	PASTE(i int) antlr.TerminalNode
	LAST_PASTE() antlr.TerminalNode

	// IsRecordNameContext differentiates from other interfaces.
	IsRecordNameContext()
}

type RecordNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Expr
	a      INamePartContext
}

func NewEmptyRecordNameContext() *RecordNameContext {
	var p = new(RecordNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_recordName
	return p
}

func InitEmptyRecordNameContext(p *RecordNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_recordName
}

func (*RecordNameContext) IsRecordNameContext() {}

func NewRecordNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RecordNameContext {
	var p = new(RecordNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_recordName

	return p
}

func (s *RecordNameContext) GetParser() antlr.Parser { return s.parser }

func (s *RecordNameContext) GetA() INamePartContext { return s.a }

func (s *RecordNameContext) SetA(v INamePartContext) { s.a = v }

func (s *RecordNameContext) GetNode() *ast.Expr { return s.node }

func (s *RecordNameContext) SetNode(v *ast.Expr) { s.node = v }

func (s *RecordNameContext) AllNamePart() []INamePartContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INamePartContext); ok {
			len++
		}
	}

	tst := make([]INamePartContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INamePartContext); ok {
			tst[i] = t.(INamePartContext)
			i++
		}
	}

	return tst
}

func (s *RecordNameContext) NamePart(i int) INamePartContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamePartContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamePartContext)
}

func (s *RecordNameContext) AllPASTE() []antlr.TerminalNode {
	return s.GetTokens(TableGenPASTE)
}

func (s *RecordNameContext) PASTE(i int) antlr.TerminalNode {
	return s.GetToken(TableGenPASTE, i)
}

func (s *RecordNameContext) LAST_PASTE() antlr.TerminalNode {
	return s.GetToken(TableGenLAST_PASTE, 0)
}

func (s *RecordNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RecordNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) RecordName() (localctx IRecordNameContext) {
	localctx = NewRecordNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, TableGenRULE_recordName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(338)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2254041790808254) != 0 {
		{
			p.SetState(323)

			var _x = p.NamePart()

			localctx.(*RecordNameContext).a = _x
		}
		localctx.(*RecordNameContext).node = localctx.(*RecordNameContext).GetA().GetNode()
		p.SetState(331)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TableGenPASTE {
			{
				p.SetState(325)
				p.Match(TableGenPASTE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(326)

				var _x = p.NamePart()

				localctx.(*RecordNameContext).a = _x
			}
			localctx.(*RecordNameContext).node = paste(localctx.(*RecordNameContext).node, localctx.(*RecordNameContext).GetA().GetNode())

			p.SetState(333)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(336)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TableGenLAST_PASTE {
			{
				p.SetState(334)
				p.Match(TableGenLAST_PASTE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			localctx.(*RecordNameContext).node = paste(localctx.(*RecordNameContext).node, nil)

		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// INamePartContext is an interface to support dynamic dispatch.
type INamePartContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetA returns the a rule contexts.
	GetA() IAtomContext

	// GetS returns the s rule contexts.
	GetS() ISuffixContext

	// SetA sets the a rule contexts.
	SetA(IAtomContext)

	// SetS sets the s rule contexts.
	SetS(ISuffixContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	Atom() IAtomContext
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext

	// IsNamePartContext differentiates from other interfaces.
	IsNamePartContext()
}

type NamePartContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Expr
	a      IAtomContext
	s      ISuffixContext
}

func NewEmptyNamePartContext() *NamePartContext {
	var p = new(NamePartContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_namePart
	return p
}

func InitEmptyNamePartContext(p *NamePartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_namePart
}

func (*NamePartContext) IsNamePartContext() {}

func NewNamePartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamePartContext {
	var p = new(NamePartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_namePart

	return p
}

func (s *NamePartContext) GetParser() antlr.Parser { return s.parser }

func (s *NamePartContext) GetA() IAtomContext { return s.a }

func (s *NamePartContext) GetS() ISuffixContext { return s.s }

func (s *NamePartContext) SetA(v IAtomContext) { s.a = v }

func (s *NamePartContext) SetS(v ISuffixContext) { s.s = v }

func (s *NamePartContext) GetNode() *ast.Expr { return s.node }

func (s *NamePartContext) SetNode(v *ast.Expr) { s.node = v }

func (s *NamePartContext) Atom() IAtomContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtomContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAtomContext)
}

func (s *NamePartContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *NamePartContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuffixContext)
}

func (s *NamePartContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamePartContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) NamePart() (localctx INamePartContext) {
	localctx = NewNamePartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, TableGenRULE_namePart)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(340)

		var _x = p.Atom()

		localctx.(*NamePartContext).a = _x
	}
	localctx.(*NamePartContext).node = localctx.(*NamePartContext).GetA().GetNode()
	p.SetState(347)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TableGenINDEX || _la == TableGenDOT {
		{
			p.SetState(342)

			var _x = p.Suffix()

			localctx.(*NamePartContext).s = _x
		}
		localctx.(*NamePartContext).GetS().GetNode().Base = localctx.(*NamePartContext).node
		localctx.(*NamePartContext).node = localctx.(*NamePartContext).GetS().GetNode()

		p.SetState(349)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetA returns the a rule contexts.
	GetA() IOperandContext

	// SetA sets the a rule contexts.
	SetA(IOperandContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	AllOperand() []IOperandContext
	Operand(i int) IOperandContext
	AllPASTE() []antlr.TerminalNode
	PASTE(i int) antlr.TerminalNode
	LAST_PASTE() antlr.TerminalNode

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Expr
	a      IOperandContext
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = parser.(*TableGen).arenas.value.next()

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) GetA() IOperandContext { return s.a }

func (s *ValueContext) SetA(v IOperandContext) { s.a = v }

func (s *ValueContext) GetNode() *ast.Expr { return s.node }

func (s *ValueContext) SetNode(v *ast.Expr) { s.node = v }

func (s *ValueContext) AllOperand() []IOperandContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandContext); ok {
			len++
		}
	}

	tst := make([]IOperandContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandContext); ok {
			tst[i] = t.(IOperandContext)
			i++
		}
	}

	return tst
}

func (s *ValueContext) Operand(i int) IOperandContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandContext)
}

func (s *ValueContext) AllPASTE() []antlr.TerminalNode {
	return s.GetTokens(TableGenPASTE)
}

func (s *ValueContext) PASTE(i int) antlr.TerminalNode {
	return s.GetToken(TableGenPASTE, i)
}

func (s *ValueContext) LAST_PASTE() antlr.TerminalNode {
	return s.GetToken(TableGenLAST_PASTE, 0)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, TableGenRULE_value)
	p.enter()
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(350)

		var _x = p.Operand()

		localctx.(*ValueContext).a = _x
	}
	localctx.(*ValueContext).node = localctx.(*ValueContext).GetA().GetNode()
	p.SetState(358)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TableGenPASTE {
		{
			p.SetState(352)
			p.Match(TableGenPASTE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(353)

			var _x = p.Operand()

			localctx.(*ValueContext).a = _x
		}
		localctx.(*ValueContext).node = paste(localctx.(*ValueContext).node, localctx.(*ValueContext).GetA().GetNode())

		p.SetState(360)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(363)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenLAST_PASTE {
		{
			p.SetState(361)
			p.Match(TableGenLAST_PASTE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*ValueContext).node = paste(localctx.(*ValueContext).node, nil)

	}

	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))

	p.leave()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_LBRACE returns the _LBRACE token.
	Get_LBRACE() antlr.Token

	// Get_RANGE returns the _RANGE token.
	Get_RANGE() antlr.Token

	// Set_LBRACE sets the _LBRACE token.
	Set_LBRACE(antlr.Token)

	// Set_RANGE sets the _RANGE token.
	Set_RANGE(antlr.Token)

	// GetA returns the a rule contexts.
	GetA() IAtomContext

	// GetR returns the r rule contexts.
	GetR() IPiecesContext

	// GetS returns the s rule contexts.
	GetS() ISuffixContext

	// SetA sets the a rule contexts.
	SetA(IAtomContext)

	// SetR sets the r rule contexts.
	SetR(IPiecesContext)

	// SetS sets the s rule contexts.
	SetS(ISuffixContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	LBRACE() antlr.TerminalNode
	AllRBRACE() []antlr.TerminalNode
	RBRACE(i int) antlr.TerminalNode
	Atom() IAtomContext
	AllRANGE() []antlr.TerminalNode
	RANGE(i int) antlr.TerminalNode
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext
	AllPieces() []IPiecesContext
	Pieces(i int) IPiecesContext

	// IsOperandContext differentiates from other interfaces.
	IsOperandContext()
}

type OperandContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	node    *ast.Expr
	a       IAtomContext
	_LBRACE antlr.Token
	r       IPiecesContext
	s       ISuffixContext
	_RANGE  antlr.Token
}

func NewEmptyOperandContext() *OperandContext {
	var p = new(OperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = parser.(*TableGen).arenas.operand.next()

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) Get_LBRACE() antlr.Token { return s._LBRACE }

func (s *OperandContext) Get_RANGE() antlr.Token { return s._RANGE }

func (s *OperandContext) Set_LBRACE(v antlr.Token) { s._LBRACE = v }

func (s *OperandContext) Set_RANGE(v antlr.Token) { s._RANGE = v }

func (s *OperandContext) GetA() IAtomContext { return s.a }

func (s *OperandContext) GetR() IPiecesContext { return s.r }

func (s *OperandContext) GetS() ISuffixContext { return s.s }

func (s *OperandContext) SetA(v IAtomContext) { s.a = v }

func (s *OperandContext) SetR(v IPiecesContext) { s.r = v }

func (s *OperandContext) SetS(v ISuffixContext) { s.s = v }

func (s *OperandContext) GetNode() *ast.Expr { return s.node }

func (s *OperandContext) SetNode(v *ast.Expr) { s.node = v }

func (s *OperandContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(TableGenLBRACE, 0)
}

func (s *OperandContext) AllRBRACE() []antlr.TerminalNode {
	return s.GetTokens(TableGenRBRACE)
}

func (s *OperandContext) RBRACE(i int) antlr.TerminalNode {
	return s.GetToken(TableGenRBRACE, i)
}

func (s *OperandContext) Atom() IAtomContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtomContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAtomContext)
}

func (s *OperandContext) AllRANGE() []antlr.TerminalNode {
	return s.GetTokens(TableGenRANGE)
}

func (s *OperandContext) RANGE(i int) antlr.TerminalNode {
	return s.GetToken(TableGenRANGE, i)
}

func (s *OperandContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuffixContext)
}

func (s *OperandContext) AllPieces() []IPiecesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPiecesContext); ok {
			len++
		}
	}

	tst := make([]IPiecesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPiecesContext); ok {
			tst[i] = t.(IPiecesContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Pieces(i int) IPiecesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPiecesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPiecesContext)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, TableGenRULE_operand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(376)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenID, TableGenINT, TableGenBINARY, TableGenSTRING, TableGenCODE, TableGenBANG, TableGenFALSE, TableGenTRUE, TableGenLBRACKET, TableGenLPAREN, TableGenQUESTION:
		{
			p.SetState(365)

			var _x = p.Atom()

			localctx.(*OperandContext).a = _x
		}
		localctx.(*OperandContext).node = localctx.(*OperandContext).GetA().GetNode()

	case TableGenLBRACE:
		{
			p.SetState(368)

			var _m = p.Match(TableGenLBRACE)

			localctx.(*OperandContext)._LBRACE = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*OperandContext).node = leaf(ast.Bits, localctx.(*OperandContext).Get_LBRACE())
		p.SetState(373)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2254316668715198) != 0 {
			{
				p.SetState(370)

				var _x = p.Pieces()

				localctx.(*OperandContext).r = _x
			}
			localctx.(*OperandContext).node.Items = localctx.(*OperandContext).GetR().GetNodes()

		}
		{
			p.SetState(375)
			p.Match(TableGenRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(388)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&282093452001280) != 0 {
		p.SetState(386)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TableGenINDEX, TableGenDOT:
			{
				p.SetState(378)

				var _x = p.Suffix()

				localctx.(*OperandContext).s = _x
			}
			localctx.(*OperandContext).GetS().GetNode().Base = localctx.(*OperandContext).node
			localctx.(*OperandContext).node = localctx.(*OperandContext).GetS().GetNode()

		case TableGenRANGE:
			{
				p.SetState(381)

				var _m = p.Match(TableGenRANGE)

				localctx.(*OperandContext)._RANGE = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(382)

				var _x = p.Pieces()

				localctx.(*OperandContext).r = _x
			}
			{
				p.SetState(383)
				p.Match(TableGenRBRACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			localctx.(*OperandContext).node = &ast.Expr{Kind: ast.BitRange, Pos: pos(localctx.(*OperandContext).Get_RANGE()), Base: localctx.(*OperandContext).node, Items: localctx.(*OperandContext).GetR().GetNodes()}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(390)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISuffixContext is an interface to support dynamic dispatch.
type ISuffixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_ID returns the _ID token.
	Get_ID() antlr.Token

	// Get_INDEX returns the _INDEX token.
	Get_INDEX() antlr.Token

	// Set_ID sets the _ID token.
	Set_ID(antlr.Token)

	// Set_INDEX sets the _INDEX token.
	Set_INDEX(antlr.Token)

	// GetR returns the r rule contexts.
	GetR() IPiecesContext

	// SetR sets the r rule contexts.
	SetR(IPiecesContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	DOT() antlr.TerminalNode
	ID() antlr.TerminalNode
	INDEX() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	Pieces() IPiecesContext

	// IsSuffixContext differentiates from other interfaces.
	IsSuffixContext()
}

type SuffixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   *ast.Expr
	_ID    antlr.Token
	_INDEX antlr.Token
	r      IPiecesContext
}

func NewEmptySuffixContext() *SuffixContext {
	var p = new(SuffixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_suffix

	return p
}

func (s *SuffixContext) GetParser() antlr.Parser { return s.parser }

func (s *SuffixContext) Get_ID() antlr.Token { return s._ID }

func (s *SuffixContext) Get_INDEX() antlr.Token { return s._INDEX }

func (s *SuffixContext) Set_ID(v antlr.Token) { s._ID = v }

func (s *SuffixContext) Set_INDEX(v antlr.Token) { s._INDEX = v }

func (s *SuffixContext) GetR() IPiecesContext { return s.r }

func (s *SuffixContext) SetR(v IPiecesContext) { s.r = v }

func (s *SuffixContext) GetNode() *ast.Expr { return s.node }

func (s *SuffixContext) SetNode(v *ast.Expr) { s.node = v }

func (s *SuffixContext) DOT() antlr.TerminalNode {
	return s.GetToken(TableGenDOT, 0)
}

func (s *SuffixContext) ID() antlr.TerminalNode {
	return s.GetToken(TableGenID, 0)
}

func (s *SuffixContext) INDEX() antlr.TerminalNode {
	return s.GetToken(TableGenINDEX, 0)
}

func (s *SuffixContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(TableGenRBRACKET, 0)
}

func (s *SuffixContext) Pieces() IPiecesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPiecesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPiecesContext)
}

func (s *SuffixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuffixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Suffix() (localctx ISuffixContext) {
	localctx = NewSuffixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, TableGenRULE_suffix)
	p.SetState(399)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenDOT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(391)
			p.Match(TableGenDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(392)

			var _m = p.Match(TableGenID)

			localctx.(*SuffixContext)._ID = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*SuffixContext).node = leaf(ast.Field, localctx.(*SuffixContext).Get_ID())

	case TableGenINDEX:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(394)

			var _m = p.Match(TableGenINDEX)

			localctx.(*SuffixContext)._INDEX = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(395)

			var _x = p.Pieces()

			localctx.(*SuffixContext).r = _x
		}
		{
			p.SetState(396)
			p.Match(TableGenRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*SuffixContext).node = &ast.Expr{Kind: ast.Slice, Pos: pos(localctx.(*SuffixContext).Get_INDEX()), Items: localctx.(*SuffixContext).GetR().GetNodes(), Int: localctx.(*SuffixContext).GetR().GetTrailing()}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAtomContext is an interface to support dynamic dispatch.
type IAtomContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_STRING returns the _STRING token.
	Get_STRING() antlr.Token

	// Get_CODE returns the _CODE token.
	Get_CODE() antlr.Token

	// Get_INT returns the _INT token.
	Get_INT() antlr.Token

	// Get_BINARY returns the _BINARY token.
	Get_BINARY() antlr.Token

	// GetK returns the k token.
	GetK() antlr.Token

	// Get_QUESTION returns the _QUESTION token.
	Get_QUESTION() antlr.Token

	// Get_LBRACKET returns the _LBRACKET token.
	Get_LBRACKET() antlr.Token

	// Get_LPAREN returns the _LPAREN token.
	Get_LPAREN() antlr.Token

	// Get_BANG returns the _BANG token.
	Get_BANG() antlr.Token

	// Set_STRING sets the _STRING token.
	Set_STRING(antlr.Token)

	// Set_CODE sets the _CODE token.
	Set_CODE(antlr.Token)

	// Set_INT sets the _INT token.
	Set_INT(antlr.Token)

	// Set_BINARY sets the _BINARY token.
	Set_BINARY(antlr.Token)

	// SetK sets the k token.
	SetK(antlr.Token)

	// Set_QUESTION sets the _QUESTION token.
	Set_QUESTION(antlr.Token)

	// Set_LBRACKET sets the _LBRACKET token.
	Set_LBRACKET(antlr.Token)

	// Set_LPAREN sets the _LPAREN token.
	Set_LPAREN(antlr.Token)

	// Set_BANG sets the _BANG token.
	Set_BANG(antlr.Token)

	// GetR returns the r rule contexts.
	GetR() IReferenceContext

	// GetL returns the l rule contexts.
	GetL() IPiecesContext

	// GetT returns the t rule contexts.
	GetT() IValueTypeContext

	// GetD returns the d rule contexts.
	GetD() IDagItemContext

	// GetC returns the c rule contexts.
	GetC() IClauseContext

	// SetR sets the r rule contexts.
	SetR(IReferenceContext)

	// SetL sets the l rule contexts.
	SetL(IPiecesContext)

	// SetT sets the t rule contexts.
	SetT(IValueTypeContext)

	// SetD sets the d rule contexts.
	SetD(IDagItemContext)

	// SetC sets the c rule contexts.
	SetC(IClauseContext)

	// GetNode returns the node attribute.
	GetNode() *ast.Expr

	// SetNode sets the node attribute.
	SetNode(*ast.Expr)

	// Getter signatures
	Reference() IReferenceContext
	STRING() antlr.TerminalNode
	CODE() antlr.TerminalNode
	INT() antlr.TerminalNode
	BINARY() antlr.TerminalNode
	TRUE() antlr.TerminalNode
	FALSE() antlr.TerminalNode
	QUESTION() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LESS() antlr.TerminalNode
	GREATER() antlr.TerminalNode
	Pieces() IPiecesContext
	ValueType() IValueTypeContext
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllDagItem() []IDagItemContext
	DagItem(i int) IDagItemContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	BANG() antlr.TerminalNode
	AllClause() []IClauseContext
	Clause(i int) IClauseContext

	// IsAtomContext differentiates from other interfaces.
	IsAtomContext()
}

type AtomContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	node      *ast.Expr
	r         IReferenceContext
	_STRING   antlr.Token
	_CODE     antlr.Token
	_INT      antlr.Token
	_BINARY   antlr.Token
	k         antlr.Token
	_QUESTION antlr.Token
	_LBRACKET antlr.Token
	l         IPiecesContext
	t         IValueTypeContext
	_LPAREN   antlr.Token
	d         IDagItemContext
	_BANG     antlr.Token
	c         IClauseContext
}

func NewEmptyAtomContext() *AtomContext {
	var p = new(AtomContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_atom
	return p
}

func InitEmptyAtomContext(p *AtomContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_atom
}

func (*AtomContext) IsAtomContext() {}

func NewAtomContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtomContext {
	var p = parser.(*TableGen).arenas.atom.next()

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_atom

	return p
}

func (s *AtomContext) GetParser() antlr.Parser { return s.parser }

func (s *AtomContext) Get_STRING() antlr.Token { return s._STRING }

func (s *AtomContext) Get_CODE() antlr.Token { return s._CODE }

func (s *AtomContext) Get_INT() antlr.Token { return s._INT }

func (s *AtomContext) Get_BINARY() antlr.Token { return s._BINARY }

func (s *AtomContext) GetK() antlr.Token { return s.k }

func (s *AtomContext) Get_QUESTION() antlr.Token { return s._QUESTION }

func (s *AtomContext) Get_LBRACKET() antlr.Token { return s._LBRACKET }

func (s *AtomContext) Get_LPAREN() antlr.Token { return s._LPAREN }

func (s *AtomContext) Get_BANG() antlr.Token { return s._BANG }

func (s *AtomContext) Set_STRING(v antlr.Token) { s._STRING = v }

func (s *AtomContext) Set_CODE(v antlr.Token) { s._CODE = v }

func (s *AtomContext) Set_INT(v antlr.Token) { s._INT = v }

func (s *AtomContext) Set_BINARY(v antlr.Token) { s._BINARY = v }

func (s *AtomContext) SetK(v antlr.Token) { s.k = v }

func (s *AtomContext) Set_QUESTION(v antlr.Token) { s._QUESTION = v }

func (s *AtomContext) Set_LBRACKET(v antlr.Token) { s._LBRACKET = v }

func (s *AtomContext) Set_LPAREN(v antlr.Token) { s._LPAREN = v }

func (s *AtomContext) Set_BANG(v antlr.Token) { s._BANG = v }

func (s *AtomContext) GetR() IReferenceContext { return s.r }

func (s *AtomContext) GetL() IPiecesContext { return s.l }

func (s *AtomContext) GetT() IValueTypeContext { return s.t }

func (s *AtomContext) GetD() IDagItemContext { return s.d }

func (s *AtomContext) GetC() IClauseContext { return s.c }

func (s *AtomContext) SetR(v IReferenceContext) { s.r = v }

func (s *AtomContext) SetL(v IPiecesContext) { s.l = v }

func (s *AtomContext) SetT(v IValueTypeContext) { s.t = v }

func (s *AtomContext) SetD(v IDagItemContext) { s.d = v }

func (s *AtomContext) SetC(v IClauseContext) { s.c = v }

func (s *AtomContext) GetNode() *ast.Expr { return s.node }

func (s *AtomContext) SetNode(v *ast.Expr) { s.node = v }

func (s *AtomContext) Reference() IReferenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *AtomContext) STRING() antlr.TerminalNode {
	return s.GetToken(TableGenSTRING, 0)
}

func (s *AtomContext) CODE() antlr.TerminalNode {
	return s.GetToken(TableGenCODE, 0)
}

func (s *AtomContext) INT() antlr.TerminalNode {
	return s.GetToken(TableGenINT, 0)
}

func (s *AtomContext) BINARY() antlr.TerminalNode {
	return s.GetToken(TableGenBINARY, 0)
}

func (s *AtomContext) TRUE() antlr.TerminalNode {
	return s.GetToken(TableGenTRUE, 0)
}

func (s *AtomContext) FALSE() antlr.TerminalNode {
	return s.GetToken(TableGenFALSE, 0)
}

func (s *AtomContext) QUESTION() antlr.TerminalNode {
	return s.GetToken(TableGenQUESTION, 0)
}

func (s *AtomContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(TableGenLBRACKET, 0)
}

func (s *AtomContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(TableGenRBRACKET, 0)
}

func (s *AtomContext) LESS() antlr.TerminalNode {
	return s.GetToken(TableGenLESS, 0)
}

func (s *AtomContext) GREATER() antlr.TerminalNode {
	return s.GetToken(TableGenGREATER, 0)
}

func (s *AtomContext) Pieces() IPiecesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPiecesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPiecesContext)
}

func (s *AtomContext) ValueType() IValueTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueTypeContext)
}

func (s *AtomContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TableGenLPAREN, 0)
}

func (s *AtomContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TableGenRPAREN, 0)
}

func (s *AtomContext) AllDagItem() []IDagItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDagItemContext); ok {
			len++
		}
	}

	tst := make([]IDagItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDagItemContext); ok {
			tst[i] = t.(IDagItemContext)
			i++
		}
	}

	return tst
}

func (s *AtomContext) DagItem(i int) IDagItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDagItemContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDagItemContext)
}

func (s *AtomContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TableGenCOMMA)
}

func (s *AtomContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, i)
}

func (s *AtomContext) BANG() antlr.TerminalNode {
	return s.GetToken(TableGenBANG, 0)
}

func (s *AtomContext) AllClause() []IClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IClauseContext); ok {
			len++
		}
	}

	tst := make([]IClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IClauseContext); ok {
			tst[i] = t.(IClauseContext)
			i++
		}
	}

	return tst
}

func (s *AtomContext) Clause(i int) IClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClauseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClauseContext)
}

func (s *AtomContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Atom() (localctx IAtomContext) {
	localctx = NewAtomContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, TableGenRULE_atom)
	var _la int

	p.SetState(474)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenID:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(401)

			var _x = p.Reference()

			localctx.(*AtomContext).r = _x
		}
		localctx.(*AtomContext).node = localctx.(*AtomContext).GetR().GetNode()

	case TableGenSTRING:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(404)

			var _m = p.Match(TableGenSTRING)

			localctx.(*AtomContext)._STRING = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.String, localctx.(*AtomContext).Get_STRING())

	case TableGenCODE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(406)

			var _m = p.Match(TableGenCODE)

			localctx.(*AtomContext)._CODE = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Code, localctx.(*AtomContext).Get_CODE())

	case TableGenINT:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(408)

			var _m = p.Match(TableGenINT)

			localctx.(*AtomContext)._INT = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Int, localctx.(*AtomContext).Get_INT())

	case TableGenBINARY:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(410)

			var _m = p.Match(TableGenBINARY)

			localctx.(*AtomContext)._BINARY = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Binary, localctx.(*AtomContext).Get_BINARY())

	case TableGenFALSE, TableGenTRUE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(412)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*AtomContext).k = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == TableGenFALSE || _la == TableGenTRUE) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*AtomContext).k = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Bool, localctx.(*AtomContext).GetK())

	case TableGenQUESTION:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(414)

			var _m = p.Match(TableGenQUESTION)

			localctx.(*AtomContext)._QUESTION = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Unset, localctx.(*AtomContext).Get_QUESTION())

	case TableGenLBRACKET:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(416)

			var _m = p.Match(TableGenLBRACKET)

			localctx.(*AtomContext)._LBRACKET = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.List, localctx.(*AtomContext).Get_LBRACKET())
		p.SetState(421)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2254316668715198) != 0 {
			{
				p.SetState(418)

				var _x = p.Pieces()

				localctx.(*AtomContext).l = _x
			}
			localctx.(*AtomContext).node.Items = localctx.(*AtomContext).GetL().GetNodes()

		}
		{
			p.SetState(423)
			p.Match(TableGenRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(429)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TableGenLESS {
			{
				p.SetState(424)
				p.Match(TableGenLESS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(425)

				var _x = p.ValueType()

				localctx.(*AtomContext).t = _x
			}
			{
				p.SetState(426)
				p.Match(TableGenGREATER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			localctx.(*AtomContext).node.Type = localctx.(*AtomContext).GetT().GetNode()

		}

	case TableGenLPAREN:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(431)

			var _m = p.Match(TableGenLPAREN)

			localctx.(*AtomContext)._LPAREN = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Dag, localctx.(*AtomContext).Get_LPAREN())
		{
			p.SetState(433)

			var _x = p.DagItem()

			localctx.(*AtomContext).d = _x
		}
		localctx.(*AtomContext).node.Items = append(localctx.(*AtomContext).node.Items, localctx.(*AtomContext).GetD().GetNode())
		p.SetState(446)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2254316668715262) != 0 {
			{
				p.SetState(435)

				var _x = p.DagItem()

				localctx.(*AtomContext).d = _x
			}
			localctx.(*AtomContext).node.Items = append(localctx.(*AtomContext).node.Items, localctx.(*AtomContext).GetD().GetNode())
			p.SetState(443)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TableGenCOMMA {
				{
					p.SetState(437)
					p.Match(TableGenCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(438)

					var _x = p.DagItem()

					localctx.(*AtomContext).d = _x
				}
				localctx.(*AtomContext).node.Items = append(localctx.(*AtomContext).node.Items, localctx.(*AtomContext).GetD().GetNode())

				p.SetState(445)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(448)
			p.Match(TableGenRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TableGenBANG:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(450)

			var _m = p.Match(TableGenBANG)

			localctx.(*AtomContext)._BANG = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*AtomContext).node = leaf(ast.Bang, localctx.(*AtomContext).Get_BANG())
		p.SetState(457)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TableGenLESS {
			{
				p.SetState(452)
				p.Match(TableGenLESS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(453)

				var _x = p.ValueType()

				localctx.(*AtomContext).t = _x
			}
			{
				p.SetState(454)
				p.Match(TableGenGREATER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			localctx.(*AtomContext).node.Type = localctx.(*AtomContext).GetT().GetNode()

		}
		{
			p.SetState(459)
			p.Match(TableGenLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(471)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2254316668715198) != 0 {
			{
				p.SetState(460)

				var _x = p.Clause()

				localctx.(*AtomContext).c = _x
			}
			localctx.(*AtomContext).node.Items = append(localctx.(*AtomContext).node.Items, localctx.(*AtomContext).GetC().GetNode())
			p.SetState(468)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TableGenCOMMA {
				{
					p.SetState(462)
					p.Match(TableGenCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(463)

					var _x = p.Clause()

					localctx.(*AtomContext).c = _x
				}
				localctx.(*AtomContext).node.Items = append(localctx.(*AtomContext).node.Items, localctx.(*AtomContext).GetC().GetNode())

				p.SetState(470)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(473)
			p.Match(TableGenRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IDagItemContext is an interface to support dynamic dispatch.
type IDagItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_VARNAME returns the _VARNAME token.
	Get_VARNAME() antlr.Token

	// Set_VARNAME sets the _VARNAME token.
	Set_VARNAME(antlr.Token)

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// GetNode returns the node attribute.
	GetNode() ast.Item

	// SetNode sets the node attribute.
	SetNode(ast.Item)

	// Getter signatures
	VARNAME() antlr.TerminalNode
	Value() IValueContext
	COLON() antlr.TerminalNode

	// IsDagItemContext differentiates from other interfaces.
	IsDagItemContext()
}

type DagItemContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	node     ast.Item
	_VARNAME antlr.Token
	v        IValueContext
}

func NewEmptyDagItemContext() *DagItemContext {
	var p = new(DagItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_dagItem
	return p
}

func InitEmptyDagItemContext(p *DagItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_dagItem
}

func (*DagItemContext) IsDagItemContext() {}

func NewDagItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DagItemContext {
	var p = new(DagItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_dagItem

	return p
}

func (s *DagItemContext) GetParser() antlr.Parser { return s.parser }

func (s *DagItemContext) Get_VARNAME() antlr.Token { return s._VARNAME }

func (s *DagItemContext) Set_VARNAME(v antlr.Token) { s._VARNAME = v }

func (s *DagItemContext) GetV() IValueContext { return s.v }

func (s *DagItemContext) SetV(v IValueContext) { s.v = v }

func (s *DagItemContext) GetNode() ast.Item { return s.node }

func (s *DagItemContext) SetNode(v ast.Item) { s.node = v }

func (s *DagItemContext) VARNAME() antlr.TerminalNode {
	return s.GetToken(TableGenVARNAME, 0)
}

func (s *DagItemContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *DagItemContext) COLON() antlr.TerminalNode {
	return s.GetToken(TableGenCOLON, 0)
}

func (s *DagItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DagItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) DagItem() (localctx IDagItemContext) {
	localctx = NewDagItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, TableGenRULE_dagItem)
	var _la int

	p.SetState(485)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TableGenVARNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(476)

			var _m = p.Match(TableGenVARNAME)

			localctx.(*DagItemContext)._VARNAME = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*DagItemContext).node = ast.Item{Label: leaf(ast.String, localctx.(*DagItemContext).Get_VARNAME())}

	case TableGenID, TableGenINT, TableGenBINARY, TableGenSTRING, TableGenCODE, TableGenBANG, TableGenFALSE, TableGenTRUE, TableGenLBRACKET, TableGenLBRACE, TableGenLPAREN, TableGenQUESTION:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(478)

			var _x = p.Value()

			localctx.(*DagItemContext).v = _x
		}
		localctx.(*DagItemContext).node = ast.Item{Value: localctx.(*DagItemContext).GetV().GetNode()}
		p.SetState(483)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TableGenCOLON {
			{
				p.SetState(480)
				p.Match(TableGenCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(481)

				var _m = p.Match(TableGenVARNAME)

				localctx.(*DagItemContext)._VARNAME = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			localctx.(*DagItemContext).node = ast.Item{Value: localctx.(*DagItemContext).GetV().GetNode(), Label: leaf(ast.String, localctx.(*DagItemContext).Get_VARNAME())}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IClauseContext is an interface to support dynamic dispatch.
type IClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// GetW returns the w rule contexts.
	GetW() IValueContext

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// SetW sets the w rule contexts.
	SetW(IValueContext)

	// GetNode returns the node attribute.
	GetNode() ast.Item

	// SetNode sets the node attribute.
	SetNode(ast.Item)

	// Getter signatures
	AllValue() []IValueContext
	Value(i int) IValueContext
	COLON() antlr.TerminalNode

	// IsClauseContext differentiates from other interfaces.
	IsClauseContext()
}

type ClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   ast.Item
	v      IValueContext
	w      IValueContext
}

func NewEmptyClauseContext() *ClauseContext {
	var p = new(ClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_clause
	return p
}

func InitEmptyClauseContext(p *ClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_clause
}

func (*ClauseContext) IsClauseContext() {}

func NewClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClauseContext {
	var p = new(ClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_clause

	return p
}

func (s *ClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *ClauseContext) GetV() IValueContext { return s.v }

func (s *ClauseContext) GetW() IValueContext { return s.w }

func (s *ClauseContext) SetV(v IValueContext) { s.v = v }

func (s *ClauseContext) SetW(v IValueContext) { s.w = v }

func (s *ClauseContext) GetNode() ast.Item { return s.node }

func (s *ClauseContext) SetNode(v ast.Item) { s.node = v }

func (s *ClauseContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *ClauseContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *ClauseContext) COLON() antlr.TerminalNode {
	return s.GetToken(TableGenCOLON, 0)
}

func (s *ClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Clause() (localctx IClauseContext) {
	localctx = NewClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, TableGenRULE_clause)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(487)

		var _x = p.Value()

		localctx.(*ClauseContext).v = _x
	}
	localctx.(*ClauseContext).node = ast.Item{Value: localctx.(*ClauseContext).GetV().GetNode()}
	p.SetState(493)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TableGenCOLON {
		{
			p.SetState(489)
			p.Match(TableGenCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(490)

			var _x = p.Value()

			localctx.(*ClauseContext).w = _x
		}
		localctx.(*ClauseContext).node = ast.Item{Value: localctx.(*ClauseContext).GetV().GetNode(), Second: localctx.(*ClauseContext).GetW().GetNode()}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IPiecesContext is an interface to support dynamic dispatch.
type IPiecesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetR returns the r rule contexts.
	GetR() IPieceContext

	// SetR sets the r rule contexts.
	SetR(IPieceContext)

	// GetNodes returns the nodes attribute.
	GetNodes() []ast.Item

	// GetTrailing returns the trailing attribute.
	GetTrailing() int64

	// SetNodes sets the nodes attribute.
	SetNodes([]ast.Item)

	// SetTrailing sets the trailing attribute.
	SetTrailing(int64)

	// Getter signatures
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsPiecesContext differentiates from other interfaces.
	IsPiecesContext()
}

type PiecesContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	nodes    []ast.Item
	trailing int64
	r        IPieceContext
}

func NewEmptyPiecesContext() *PiecesContext {
	var p = new(PiecesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_pieces
	return p
}

func InitEmptyPiecesContext(p *PiecesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_pieces
}

func (*PiecesContext) IsPiecesContext() {}

func NewPiecesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PiecesContext {
	var p = new(PiecesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_pieces

	return p
}

func (s *PiecesContext) GetParser() antlr.Parser { return s.parser }

func (s *PiecesContext) GetR() IPieceContext { return s.r }

func (s *PiecesContext) SetR(v IPieceContext) { s.r = v }

func (s *PiecesContext) GetNodes() []ast.Item { return s.nodes }

func (s *PiecesContext) GetTrailing() int64 { return s.trailing }

func (s *PiecesContext) SetNodes(v []ast.Item) { s.nodes = v }

func (s *PiecesContext) SetTrailing(v int64) { s.trailing = v }

func (s *PiecesContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *PiecesContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPieceContext)
}

func (s *PiecesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TableGenCOMMA)
}

func (s *PiecesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TableGenCOMMA, i)
}

func (s *PiecesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PiecesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Pieces() (localctx IPiecesContext) {
	localctx = NewPiecesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, TableGenRULE_pieces)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(495)

		var _x = p.Piece()

		localctx.(*PiecesContext).r = _x
	}
	localctx.(*PiecesContext).nodes = append(localctx.(*PiecesContext).nodes, localctx.(*PiecesContext).GetR().GetNode())
	p.SetState(503)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TableGenCOMMA {
		{
			p.SetState(497)
			p.Match(TableGenCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(498)

			var _x = p.Piece()

			localctx.(*PiecesContext).r = _x
		}
		localctx.(*PiecesContext).nodes = append(localctx.(*PiecesContext).nodes, localctx.(*PiecesContext).GetR().GetNode())

		p.SetState(505)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	localctx.(*PiecesContext).trailing = p.next().value

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IPieceContext is an interface to support dynamic dispatch.
type IPieceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_INT returns the _INT token.
	Get_INT() antlr.Token

	// Set_INT sets the _INT token.
	Set_INT(antlr.Token)

	// GetV returns the v rule contexts.
	GetV() IValueContext

	// GetW returns the w rule contexts.
	GetW() IValueContext

	// SetV sets the v rule contexts.
	SetV(IValueContext)

	// SetW sets the w rule contexts.
	SetW(IValueContext)

	// GetNode returns the node attribute.
	GetNode() ast.Item

	// SetNode sets the node attribute.
	SetNode(ast.Item)

	// Getter signatures
	AllValue() []IValueContext
	Value(i int) IValueContext
	INT() antlr.TerminalNode
	ELLIPSIS() antlr.TerminalNode
	MINUS() antlr.TerminalNode

	// IsPieceContext differentiates from other interfaces.
	IsPieceContext()
}

type PieceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	node   ast.Item
	v      IValueContext
	w      IValueContext
	_INT   antlr.Token
}

func NewEmptyPieceContext() *PieceContext {
	var p = new(PieceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_piece
	return p
}

func InitEmptyPieceContext(p *PieceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TableGenRULE_piece
}

func (*PieceContext) IsPieceContext() {}

func NewPieceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PieceContext {
	var p = parser.(*TableGen).arenas.piece.next()

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TableGenRULE_piece

	return p
}

func (s *PieceContext) GetParser() antlr.Parser { return s.parser }

func (s *PieceContext) Get_INT() antlr.Token { return s._INT }

func (s *PieceContext) Set_INT(v antlr.Token) { s._INT = v }

func (s *PieceContext) GetV() IValueContext { return s.v }

func (s *PieceContext) GetW() IValueContext { return s.w }

func (s *PieceContext) SetV(v IValueContext) { s.v = v }

func (s *PieceContext) SetW(v IValueContext) { s.w = v }

func (s *PieceContext) GetNode() ast.Item { return s.node }

func (s *PieceContext) SetNode(v ast.Item) { s.node = v }

func (s *PieceContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *PieceContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *PieceContext) INT() antlr.TerminalNode {
	return s.GetToken(TableGenINT, 0)
}

func (s *PieceContext) ELLIPSIS() antlr.TerminalNode {
	return s.GetToken(TableGenELLIPSIS, 0)
}

func (s *PieceContext) MINUS() antlr.TerminalNode {
	return s.GetToken(TableGenMINUS, 0)
}

func (s *PieceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PieceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TableGen) Piece() (localctx IPieceContext) {
	localctx = NewPieceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, TableGenRULE_piece)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(508)

		var _x = p.Value()

		localctx.(*PieceContext).v = _x
	}
	localctx.(*PieceContext).node = ast.Item{Value: localctx.(*PieceContext).GetV().GetNode()}
	p.SetState(516)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case TableGenMINUS, TableGenELLIPSIS:
		{
			p.SetState(510)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TableGenMINUS || _la == TableGenELLIPSIS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(511)

			var _x = p.Value()

			localctx.(*PieceContext).w = _x
		}
		localctx.(*PieceContext).node = ast.Item{Value: localctx.(*PieceContext).GetV().GetNode(), Second: localctx.(*PieceContext).GetW().GetNode()}

	case TableGenINT:
		{
			p.SetState(514)

			var _m = p.Match(TableGenINT)

			localctx.(*PieceContext)._INT = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*PieceContext).node = ast.Item{Value: localctx.(*PieceContext).GetV().GetNode(), Second: p.rangeEnd(localctx.(*PieceContext).Get_INT())}

	case TableGenIN, TableGenRBRACKET, TableGenRBRACE, TableGenGREATER, TableGenCOMMA:

	default:
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}
