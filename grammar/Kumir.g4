// The tokens and the strict syntax of Kumir. Where a statement ends, and which words make one name, is not said here.
//
// The parser does not read the lexer's tokens directly. interpreter/syntax/sentences.cpp stands between them: it joins
// words into a Name, joins `кц при` and `кон исп`, and puts an End after every statement. That leaves every decision
// below to one token of look-ahead, so the parser never runs ANTLR's adaptive prediction, which is slow to warm up.
grammar Kumir;

tokens {
  Name,
  NegatedName,  // A name with `не` between its words.
  ColourType,   // `цвет` in a declaration, where an executor brings that type: see syntax/colour_words.cpp.
  ColourName,   // The initial value of such a variable.
  End,          // A line end, a `;`, or the place where a statement ends by itself.
  TeacherPart   // Stands before the teacher's part.
}

// Programs

program    : pupil=part (TeacherPart End teacher=part)? EOF ;

part       : (uses+=use | modules+=module)*
             (introduction+=simple (introduction+=simple | modules+=module)*)?
             (algorithms+=algorithm (algorithms+=algorithm | modules+=module)*)? ;

module     : opening=moduleHead uses+=use* introduction+=simple* algorithms+=algorithm* closing=moduleEnd ;
moduleHead : 'исп' name=Name End ;
moduleEnd  : 'кон_исп' name=Name? End ;
use        : 'использовать' name=(Name | Text) End ;

algorithm  : opening=header (Description End)* contracts+=contract* 'нач' End body=block closing=footer ;
header     : 'алг' result=('цел' | 'вещ' | 'лог' | 'сим' | 'лит' | 'файл' | ColourType)?
             (name=Name ('(' first=firstParameter (',' rest+=parameter)* ')')?)? End ;
contract   : ('дано' | 'надо') conditions=expressions? End ;
footer     : 'кон' name=Name? End ;

firstParameter : kind=parameterKind declared=declarator ;
parameter      : kind=parameterKind? declared=declarator ;
parameterKind  : (in='арг' out='рез'? | out='рез' | inOut='аргрез')? type=typeName ;

// Statements

block      : statements+=statement* ;
statement  : asSimple=simple | asIf=conditional | asSwitch=selection | asLoop=loop ;

conditional : opening=ifHead 'то' End body=block ('иначе' End otherwise=block)? Fi End ;
ifHead      : 'если' condition=expression End ;

selection  : 'выбор' End (heads+=caseHead bodies+=block)+ ('иначе' End otherwise=block)? Fi End ;
caseHead   : 'при' condition=expression ':' End ;

loop       : opening=loopHead body=block closing=loopEnd ;
loopHead   : 'нц' ( 'пока' condition=expression
                  | count=expression Times
                  | 'для' counter=Name 'от' from=expression 'до' to=expression ('шаг' step=expression)?
                  )? End ;
loopEnd    : ('кц' | 'кц_при' condition=expression) End ;

simple     : ( declared=declaration
             | name=Name ('(' arguments=expressions ')' | indices=subscript? ':=' value=expression)?
             | name='знач' indices=subscript? ':=' value=expression
             | 'утв' arguments=expressions?
             | 'ввод' arguments=expressions
             | 'вывод' items+=outputItem (',' items+=outputItem)*
             | 'выход' | 'пауза' | 'стоп'
             ) End ;

outputItem : value=expression (':' width=expression (':' digits=expression)?)? ;

// Once a program is rejected, each of its statements is tried against this rule alone, so that every error is found.
anyStatement : moduleHead | moduleEnd | use | header | contract | footer | ifHead | caseHead | loopHead | loopEnd | simple
             | (TeacherPart | Description | 'нач' | 'то' | 'иначе' | 'выбор' | Fi) End ;

// Declarations

declaration  : type=typeName first=variable (',' rest+=nextVariable)* ;
nextVariable : type=typeName? declared=variable ;
variable     : declared=declarator ('=' value=constant)? ;
declarator   : name=Name ('[' bounds+=expression ':' bounds+=expression
                          (',' bounds+=expression ':' bounds+=expression)* ']')? ;
typeName     : ('цел' | 'вещ' | 'лог' | 'сим' | 'лит') table='таб'? | 'файл' | ColourType
             | table=('целтаб' | 'вещтаб' | 'логтаб' | 'симтаб' | 'литтаб') ;
constant     : sign=('+' | '-')? value=(Integer | Real) | value=(Text | 'да' | 'нет' | ColourName)
             | '{' slots+=slot (',' slots+=slot)* '}' ;
slot         : value=constant? ;

// Expressions, loosest first. A run of one level is a list, so a long sum does not nest.

expressions : items+=expression (',' items+=expression)* ;
expression  : first=conjunction (operators+='или' rest+=conjunction)* ;
conjunction : first=comparison (operators+='и' rest+=comparison)* ;

// How far a `не` reaches, and whether an `=` joins two numbers or two conditions, is left to the type checker.
comparison  : first=sum (operators+=('=' | NotEqual | '<' | LessOrEqual | '>' | GreaterOrEqual) rest+=sum)* ;
sum         : negation='не'? sign=('+' | '-')? first=product (operators+=('+' | '-') rest+=product)* ;
product     : first=power (operators+=('*' | '/') rest+=power)* ;
power       : first=primary (operators+='**' rest+=primary)* ;
primary     : Integer | Real | Text | 'да' | 'нет' | 'нс' | 'дс'
            | (Name | NegatedName) (indices=subscript | '(' arguments=expressions ')')?
            | 'знач' indices=subscript?
            | '(' inner=expression ')' ;
subscript   : '[' indices=expressions (':' last=expression)? ']' ;

// Tokens. interpreter/syntax/token.h tells the groups apart by their first and last members.

// A token whose rule lists Russian words is a keyword. Finish.cmake makes the table of keywords from these rules.

// Keywords that open a statement.
Algorithm : 'алг' ;
Begin     : 'нач' ;
Finish    : 'кон' ;
Module    : 'исп' ;
ModuleEnd : 'кон_исп' ;
Use       : 'использовать' ;
Given     : 'дано' ;
Goal      : 'надо' ;
Assert    : 'утв' ;
If        : 'если' ;
Then      : 'то' ;
Else      : 'иначе' ;
Fi        : 'все' | 'всё' ;
Switch    : 'выбор' ;
Case      : 'при' ;
Loop      : 'нц' ;
LoopEnd   : 'кц' ;
LoopUntil : 'кц_при' ;
Input     : 'ввод' ;
Output    : 'вывод' ;
Exit      : 'выход' ;
Pause     : 'пауза' ;
Stop      : 'стоп' ;

// Types.
IntType     : 'цел' ;
RealType    : 'вещ' ;
BoolType    : 'лог' ;
CharType    : 'сим' ;
StringType  : 'лит' ;
FileType    : 'файл' ;
IntTable    : 'целтаб' ;
RealTable   : 'вещтаб' ;
BoolTable   : 'логтаб' ;
CharTable   : 'симтаб' ;
StringTable : 'литтаб' ;

// Other keywords.
Table    : 'таб' ;
For      : 'для' ;
From     : 'от' ;
To       : 'до' ;
Step     : 'шаг' ;
While    : 'пока' ;
Times    : 'раз' | 'раза' ;
And      : 'и' ;
Or       : 'или' ;
Not      : 'не' ;
In       : 'арг' ;
Out      : 'рез' ;
InOut    : 'аргрез' ;
LineFeed : 'нс' ;
Length   : 'дс' ;
Yes      : 'да' ;
No       : 'нет' ;
Result   : 'знач' ;
Include  : 'ВКЛЮЧИТЬ' ;  // Followed by a Text; replaced by that file's tokens before parsing.

// Operators.
Plus           : '+' ;
Minus          : '-' ;
Star           : '*' ;
Slash          : '/' ;
Power          : '**' ;
Equal          : '=' ;
NotEqual       : '<>' | '≠' ;
Less           : '<' ;
LessOrEqual    : '<=' | '≤' ;
Greater        : '>' ;
GreaterOrEqual : '>=' | '≥' ;
Assign         : ':=' ;
LeftParen      : '(' ;
RightParen     : ')' ;
LeftBracket    : '[' ;
RightBracket   : ']' ;
LeftBrace      : '{' ;
RightBrace     : '}' ;
Comma          : ',' ;
Colon          : ':' ;
Semicolon      : ';' ;

Text        : '"' ~["\n]* '"' | '\'' ~['\n]* '\'' ;
OpenText    : '"' ~["\n]* | '\'' ~['\n]* ;
Comment     : '|' ~[\n]* ;
Description : '#' ~[\n]* ;
NewLine     : '\n' ;
Blank       : [ \t\r\u000B\f\u00A0]+ ;

// The pieces of names: whatever is left. A number that stands alone stays a number.
Integer : [0-9]+ | '$' [0-9A-Fa-f]+ ;
Real    : ([0-9]+ '.' [0-9]* | '.' [0-9]+) Exponent? | [0-9]+ Exponent ;
Word    : [0-9A-Za-z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u3040-\uD7FF]+ ;
Mark    : . ;

fragment Exponent : [eEеЕ] [+\-]? [0-9]+ ;
