import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.tools.ToolProvider;

/** Compiles the sources, with its arguments as javac's options, and prints any errors in UTF-8. */
public final class Compile {
    /** Java itself exits with 1 when it cannot start. */
    private static final int DOES_NOT_COMPILE = 3;

    public static void main(String[] options) throws Exception {
        Writer errors = new OutputStreamWriter(System.out, StandardCharsets.UTF_8);
        boolean compiled = ToolProvider.getSystemJavaCompiler()
            .getTask(errors, null, null, Arrays.asList(options), null, Sources.read())
            .call();
        errors.flush();
        System.exit(compiled ? 0 : DOES_NOT_COMPILE);
    }
}
