// Small pieces that the other files share.

#ifndef ODSGEN_MLIR_IR_UTILS_TD
#define ODSGEN_MLIR_IR_UTILS_TD

def ins;
def outs;

class Deprecated<string reason> { string odsDeprecated = reason; }
class CppDeprecated<string reason> { string odsCppDeprecated = reason; }
class StrFunc<string r> { string result = r; }

class CArg<string ty, string value = ""> {
  string type = ty;
  string defaultValue = value;
}

class firstCharToUpper<string str> {
  string ret = !if(!empty(str), str, !toupper(!substr(str, 0, 1)) # !substr(str, 1));
}

class snakeCaseToCamelCase<string str> {
  defvar gap = !find(str, "_");
  string ret = !if(!lt(gap, 0), firstCharToUpper<str>.ret,
                   firstCharToUpper<!substr(str, 0, gap)>.ret # snakeCaseToCamelCase<!substr(str, !add(gap, 1))>.ret);
}

#endif
