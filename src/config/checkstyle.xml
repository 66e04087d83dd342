<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These checks are about meaning. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="TreeWalker">
    <module name="ImportControl">
      <property name="file" value="${config}/import-control.xml"/>
      <property name="path" value="[\\/]src[\\/]main[\\/]java[\\/]"/>
    </module>
    <!-- java.lang needs no import, so ImportControl cannot keep the console and the clock out of the rules. -->
    <module name="MatchXpath">
      <property name="query" value="/COMPILATION_UNIT[PACKAGE_DEF//IDENT[@text='rules' or @text='search']]
          //DOT[IDENT[@text='System'] or IDENT[@text='Math'] and IDENT[@text='random']]"/>
      <message key="matchxpath.match" value="Rules and search use no console, clock or hidden random source."/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="ModifiedControlVariable"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="InnerAssignment"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="MissingOverride"/>
    <module name="MissingJavadocType"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <module name="UpperEll"/>
    <module name="MethodLength">
      <property name="max" value="70"/>
    </module>
  </module>
</module>
