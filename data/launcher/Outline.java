import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** What javac's parser finds in one file. */
final class Outline {
    private static final int LONGEST_PATH = 260;

    final Sources.Source source;
    final String packageName;
    final List<Type> types = new ArrayList<>();
    /** The names in its code, and the strings that are short enough to name a file. */
    final Set<String> names = new TreeSet<>();
    final Set<String> strings = new TreeSet<>();
    final boolean isTest;
    boolean isBroken;

    static final class Type {
        String name;
        /** As `Class.forName` takes it. */
        String binaryName;
        final List<String> parents = new ArrayList<>();
        boolean isNested;
        boolean isPublic;
        boolean isConcrete;
        boolean hasMain;
        boolean hasGetMove;
    }

    Outline(Sources.Source source, CompilationUnitTree unit) {
        this.source = source;
        packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        isTest = unit.getImports().stream().anyMatch(it -> it.toString().matches("(?s).*\\b(junit|testng)\\..*"));
        for (Tree declaration : unit.getTypeDecls()) {
            addTypes(declaration, packageName.isEmpty() ? "" : packageName + ".", false);
        }
        NameCollector collector = new NameCollector();
        collector.scan(unit.getImports(), null);
        collector.scan(unit.getTypeDecls(), null);
    }

    /** The type that the file ought to be named after: the public one, or else the first. */
    Type primary() {
        Type first = types.isEmpty() ? null : types.get(0);
        return types.stream().filter(type -> type.isPublic && !type.isNested).findFirst().orElse(first);
    }

    /** Whether its code could name the other file's types. */
    boolean sees(Outline other) {
        return packageName.equals(other.packageName)
            || names.containsAll(Arrays.asList(other.packageName.split("\\.")));
    }

    /** How many folders one must leave and enter to get to the other file. */
    int distanceTo(Outline other) {
        String[] ours = source.place.split("/");
        String[] theirs = other.source.place.split("/");
        int shared = 0;
        while (shared < Math.min(ours.length, theirs.length) - 1 && ours[shared].equals(theirs[shared])) {
            shared++;
        }
        return ours.length + theirs.length - 2 * (shared + 1);
    }

    private void addTypes(Tree declaration, String prefix, boolean isNested) {
        if (!(declaration instanceof ClassTree)) {
            return;
        }
        ClassTree tree = (ClassTree) declaration;
        Set<Modifier> modifiers = tree.getModifiers().getFlags();
        Type type = new Type();
        type.name = tree.getSimpleName().toString();
        type.binaryName = prefix + type.name;
        type.isNested = isNested;
        type.isPublic = modifiers.contains(Modifier.PUBLIC);
        type.isConcrete = tree.getKind() != Tree.Kind.INTERFACE && !modifiers.contains(Modifier.ABSTRACT);
        List<Tree> parents = new ArrayList<>(tree.getImplementsClause());
        if (tree.getExtendsClause() != null) {
            parents.add(tree.getExtendsClause());
        }
        for (Tree parent : parents) {
            type.parents.add(parent.toString().replaceAll("<.*", "").replaceAll(".*\\.", ""));
        }
        types.add(type);
        for (Tree member : tree.getMembers()) {
            if (member instanceof MethodTree) {
                type.hasMain |= ((MethodTree) member).getName().contentEquals("main");
                type.hasGetMove |= ((MethodTree) member).getName().contentEquals("getMove");
            }
            addTypes(member, type.binaryName + "$", true);
        }
    }

    private final class NameCollector extends TreeScanner<Void, Void> {
        @Override
        public Void visitIdentifier(IdentifierTree tree, Void unused) {
            names.add(tree.getName().toString());
            return null;
        }

        @Override
        public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
            names.add(tree.getIdentifier().toString());
            return super.visitMemberSelect(tree, unused);
        }

        @Override
        public Void visitLiteral(LiteralTree tree, Void unused) {
            if (tree.getValue() instanceof String && tree.getValue().toString().length() <= LONGEST_PATH) {
                strings.add(tree.getValue().toString());
            }
            return null;
        }
    }
}
