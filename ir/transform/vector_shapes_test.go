package transform_test

var vectorShapes = []shape{
	{"a chain of moves of lanes", function(`%w0 = "t.make"() : () -> vector<2x3xi32>
		«%t{i} = vector.transpose %w{p}, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
		%w{i} = vector.shape_cast %t{i} : vector<3x2xi32> to vector<2x3xi32>»
		"t.use"(%w{n}) : (vector<2x3xi32>) -> ()`)},
	{"a vector that is filled and read lane by lane", function(`%w0 = ub.poison : vector<{n}xi32>
		«%x{i} = "t.make"() : () -> i32
		%w{i} = vector.insert %x{i}, %w{p}[{p}] : i32 into vector<{n}xi32>»
		«%y{i} = vector.extract %w{n}[{p}] : i32 from vector<{n}xi32>
		"t.use"(%y{i}) : (i32) -> ()»`)},
	{"a vector that is partly filled and read lane by lane", function(`%w0 = "t.make"() : () -> vector<{n}0xi32>
		«%x{i} = "t.make"() : () -> i32
		%w{i} = vector.insert %x{i}, %w{p}[{p}] : i32 into vector<{n}0xi32>»
		«%y{i} = vector.extract %w{n}[{p}] : i32 from vector<{n}0xi32>
		"t.use"(%y{i}) : (i32) -> ()»`)},
	{"a shuffle that is read lane by lane", function(`%w = "t.make"() : () -> vector<{n}xi32>
		%t = vector.shuffle %w, %w [«,{i}»] : vector<{n}xi32>, vector<{n}xi32>
		«%y{i} = vector.extract %t[{p}] : i32 from vector<{n}xi32>
		"t.use"(%y{i}) : (i32) -> ()»`)},
	{"a vector that is taken apart and put together", function(`%w = "t.make"() : () -> vector<{n}xi32>
		«%y{i} = vector.extract %w[{p}] : i32 from vector<{n}xi32>»
		%z = vector.from_elements «,%y{i}» : vector<{n}xi32>
		"t.use"(%z) : (vector<{n}xi32>) -> ()`)},
	{"many comparisons of a step", function(`%w = vector.step : vector<4xindex>
		«%k{i} = arith.constant dense<{i}> : vector<4xindex>
		%y{i} = arith.cmpi ult, %w, %k{i} : vector<4xindex>
		"t.use"(%y{i}, %w) : (vector<4xi1>, vector<4xindex>) -> ()»`)},
}
