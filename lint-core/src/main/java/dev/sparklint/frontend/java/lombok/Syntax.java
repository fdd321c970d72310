package dev.sparklint.frontend.java.lombok;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ClassScope;
import org.eclipse.jdt.internal.compiler.parser.Parser;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;
import org.jspecify.annotations.Nullable;

/** The syntax of one file, with only those method bodies that Lombok could have a part in. */
final class Syntax {
  /** A token's offsets, both inclusive. */
  record Token(int first, int last) {}

  private static final Pattern MAY_USE_LOMBOK = Pattern.compile("@|\\bva[lr]\\b");

  private final String text;
  private final Parser parser;
  private final CompilationUnitDeclaration unit;
  private final Scanner scanner;
  private final List<TypeDeclaration> types = new ArrayList<>();
  private final List<LocalDeclaration> locals = new ArrayList<>();

  private Syntax(String text, int javaLevel) {
    this.text = text;
    CompilerOptions options = new CompilerOptions();
    long level = CompilerOptions.releaseToJDKLevel(Math.max(8, javaLevel));
    options.sourceLevel = level;
    options.complianceLevel = level;
    options.targetJDK = level;
    // Recovery is slow, and a file that needs it is not expanded.
    options.performMethodsFullRecovery = false;
    options.performStatementsRecovery = false;
    ProblemReporter problems =
        new ProblemReporter(
            DefaultErrorHandlingPolicies.proceedWithAllProblems(),
            options,
            new DefaultProblemFactory(Locale.ROOT));
    char[] source = text.toCharArray();
    if (text.startsWith("\uFEFF")) {
      source[0] = ' ';
    }
    CompilationUnit file = new CompilationUnit(source, "Source.java", null);
    parser = new Parser(problems, true);
    unit = parser.dietParse(file, new CompilationResult(file, 0, 1, options.maxProblemsPerUnit));
    parser.scanner.setSource(source, unit.compilationResult);
    scanner = new Scanner(false, false, false, level, null, null, false);
    scanner.setSource(source);
  }

  /** Empty if the file has a syntax error, since recovered offsets cannot be trusted. */
  static Optional<Syntax> parse(String text, int javaLevel) {
    Syntax syntax = new Syntax(text, javaLevel);
    if (!syntax.isBroken()) {
      listOf(syntax.unit.types).forEach(syntax::parseBodies);
    }
    if (syntax.isBroken()) {
      return Optional.empty();
    }
    listOf(syntax.unit.types).forEach(syntax::collect);
    return Optional.of(syntax);
  }

  /** ecj has null for every empty array. */
  static <T> List<T> listOf(T @Nullable [] nodes) {
    return nodes == null ? List.of() : Arrays.asList(nodes);
  }

  String text() {
    return text;
  }

  List<ImportReference> imports() {
    return listOf(unit.imports);
  }

  /** Every type, nested and local ones too, each after the one that encloses it. */
  List<TypeDeclaration> types() {
    return types;
  }

  List<LocalDeclaration> locals() {
    return locals;
  }

  /** The first token at or after the offset that is one of the kinds. The caller knows of one. */
  Token find(int from, TerminalToken... kinds) {
    scanner.resetTo(from, text.length() - 1);
    try {
      for (TerminalToken token = scanner.getNextToken();
          token != TerminalToken.TokenNameEOF;
          token = scanner.getNextToken()) {
        if (Arrays.asList(kinds).contains(token)) {
          return new Token(
              scanner.getCurrentTokenStartPosition(), scanner.getCurrentTokenEndPosition());
        }
      }
    } catch (InvalidInputException e) {
      throw new IllegalStateException("Parsed text does not scan after offset " + from, e);
    }
    throw new IllegalStateException("No " + Arrays.toString(kinds) + " after offset " + from);
  }

  private boolean isBroken() {
    return unit.compilationResult.hasSyntaxError;
  }

  private void parseBodies(TypeDeclaration type) {
    for (AbstractMethodDeclaration method : listOf(type.methods)) {
      if (mayUseLombok(method.bodyStart, method.bodyEnd)) {
        method.parseStatements(parser, unit);
      }
    }
    for (FieldDeclaration field : listOf(type.fields)) {
      if (field instanceof Initializer block && mayUseLombok(block.bodyStart, block.bodyEnd)) {
        block.parseStatements(parser, type, unit);
      }
    }
    listOf(type.memberTypes).forEach(this::parseBodies);
  }

  private boolean mayUseLombok(int first, int last) {
    return first < last && MAY_USE_LOMBOK.matcher(text).region(first, last).find();
  }

  private void collect(TypeDeclaration topLevel) {
    types.add(topLevel);
    ASTVisitor collector =
        new ASTVisitor() {
          @Override
          public boolean visit(TypeDeclaration member, ClassScope scope) {
            return types.add(member);
          }

          @Override
          public boolean visit(TypeDeclaration local, BlockScope scope) {
            return types.add(local);
          }

          @Override
          public boolean visit(LocalDeclaration local, BlockScope scope) {
            return locals.add(local);
          }
        };
    topLevel.traverse(collector, unit.scope);
  }
}
