import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Writes what each of a student's files is to facts.json, and runs none. Its arguments are the kit's types. */
public final class Survey {
    private static final String ROBOT = "RobotAlgorithm";

    private final List<String> kitTypes;
    /** The files that declare each name at their top level. */
    private final Map<String, List<Outline>> declarers = new HashMap<>();
    /** The names of the types that are robots, by whatever chain of parents. */
    private final Set<String> robotTypes = new HashSet<>();
    /** The packages that the student has put the kit in, or expects it in. */
    private final Set<String> kitPackages = new HashSet<>();

    public static void main(String[] kitTypes) throws Exception {
        List<Outline> files = parse(Sources.read());
        Survey survey = new Survey(files, Arrays.asList(kitTypes));
        String facts = files.stream().map(survey::facts).collect(Collectors.joining(",\n", "[", "]"));
        Files.write(Paths.get("facts.json"), facts.getBytes("UTF-8"));
    }

    private static List<Outline> parse(List<Sources.Source> sources) throws Exception {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        List<String> options = Arrays.asList("-proc:none", "-Xmaxerrs", "100000");
        JavacTask task =
            (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, errors, options, null, sources);
        List<Outline> files = new ArrayList<>();
        for (CompilationUnitTree unit : task.parse()) {
            files.add(new Outline(sources.get(files.size()), unit));
        }
        for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR && error.getSource() instanceof Sources.Source) {
                files.get(((Sources.Source) error.getSource()).number).isBroken = true;
            }
        }
        return files;
    }

    private Survey(List<Outline> files, List<String> kitTypes) {
        this.kitTypes = kitTypes;
        Map<String, List<String>> children = new HashMap<>();
        for (Outline file : files) {
            for (Outline.Type type : file.types) {
                type.parents.forEach(parent -> add(children, parent, type.name));
                if (!type.isNested) {
                    add(declarers, type.name, file);
                }
            }
        }
        Deque<String> waiting = new ArrayDeque<>(Collections.singleton(ROBOT));
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            if (robotTypes.add(name)) {
                waiting.addAll(children.getOrDefault(name, Collections.emptyList()));
            }
        }
        declarersOf(ROBOT).forEach(file -> kitPackages.add(file.packageName));
        for (Outline file : files) {
            if (file.names.contains(ROBOT) && declarersOf(ROBOT).stream().noneMatch(file::sees)) {
                kitPackages.add(file.packageName);
            }
        }
    }

    private String facts(Outline file) {
        List<Outline.Type> robots = types(file, it -> it.isConcrete && it.parents.stream().anyMatch(robotTypes::contains));
        // Of two in one file, the one that extends the other plays.
        robots.removeAll(types(file, parent -> robots.stream().anyMatch(it -> it.parents.contains(parent.name))));
        List<Outline.Type> attempts = types(file, it -> it.isConcrete && it.hasGetMove);
        List<Outline.Type> mains = types(file, it -> it.hasMain);
        Outline.Type primary = file.primary();
        List<String> errors = new ArrayList<>();

        String role = file.isBroken ? "possible" : "helper";
        Outline.Type start = primary;
        if (robots.contains(primary) && (primary.isPublic || robots.size() == 1)) {
            role = Arrays.asList(file.source.place.split("/")).contains("test") ? "possible" : "robot";
        } else if (!robots.isEmpty()) {
            // Tests and tools keep small robots inside them, so this one gives way to any that has a file of its own.
            role = "possible";
            start = robots.get(0);
            if (robots.size() > 1) {
                errors.add(file.source.getName() + " holds more than one robot (" + start.name + " and "
                    + robots.get(1).name + "); give the one that is to play a file of its own");
            }
        } else if (!attempts.isEmpty() && file.names.contains("SensorGroup")) {
            role = "possible";
            start = attempts.get(0);
        } else if (!mains.isEmpty() && !file.isBroken) {
            role = "main";
            start = mains.get(0);
        }
        if (primary != null && kitTypes.contains(primary.name) && kitPackages.contains(file.packageName)) {
            role = "kit";
        } else if (file.isTest && !role.equals("robot")) {
            role = "helper";
        }
        Set<Integer> uses = uses(file, errors);
        return "{\"role\": " + json(role)
            + ", \"error\": " + (errors.isEmpty() ? "null" : json(errors.get(0)))
            + ", \"package\": " + json(file.packageName)
            + ", \"class\": " + json(start == null ? "" : start.binaryName)
            + ", \"declares\": " + json(types(file, it -> !it.isNested).stream().map(it -> it.binaryName).toArray())
            + ", \"uses\": " + uses
            + ", \"names\": " + json(file.names.toArray())
            + ", \"strings\": " + json(file.strings.toArray()) + "}";
    }

    /** The files that declare a type which this one names. Of several copies, the nearest counts. */
    private Set<Integer> uses(Outline file, List<String> errors) {
        if (file.names.contains("forName") || file.names.contains("loadClass")) {
            file.strings.forEach(text -> file.names.addAll(Arrays.asList(text.split("[.$]"))));
        }
        Set<String> wanted = new TreeSet<>(file.names);
        file.types.forEach(type -> wanted.remove(type.name));
        Set<Integer> uses = new TreeSet<>();
        for (String name : wanted) {
            Comparator<Outline> nearestFirst = Comparator.comparing(file::distanceTo)
                .thenComparing(other -> !other.source.getName().equals(name + ".java"));
            Collection<List<Outline>> packages = declarersOf(name).stream().filter(file::sees)
                .collect(Collectors.groupingBy(other -> other.packageName)).values();
            for (List<Outline> copies : packages) {
                Outline best = Collections.min(copies, nearestFirst);
                uses.add(best.source.number);
                for (Outline other : copies) {
                    boolean isRival = nearestFirst.compare(best, other) == 0 && !other.source.text.equals(best.source.text);
                    if (isRival && !kitTypes.contains(name)) {
                        errors.add(best.source.place + " and " + other.source.place + " both declare " + name
                            + ", and differ; keep one of them");
                    }
                }
            }
        }
        return uses;
    }

    private List<Outline> declarersOf(String name) {
        return declarers.getOrDefault(name, Collections.emptyList());
    }

    private static List<Outline.Type> types(Outline file, Predicate<Outline.Type> wanted) {
        return file.types.stream().filter(wanted).collect(Collectors.toCollection(ArrayList::new));
    }

    private static <T> void add(Map<String, List<T>> lists, String key, T item) {
        lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(item);
    }

    private static String json(Object[] texts) {
        return Arrays.stream(texts).map(text -> json(text.toString())).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String json(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("[\\x00-\\x1f]", " ") + '"';
    }
}
