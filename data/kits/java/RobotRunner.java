import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Speaks the game's protocol for a {@link RobotAlgorithm}. You need not read or change this file. */
public final class RobotRunner {
    private static final OutputStream GAME = new FileOutputStream(FileDescriptor.out);

    private RobotRunner() {}

    /** The arguments are class names. The robot is the first of them, or else the only one that is a robot. */
    public static void main(String[] classNames) throws IOException {
        BufferedReader game = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Log log = new Log();
        PrintStream prints = new PrintStream(log, false, "UTF-8");
        System.setOut(prints);
        System.setErr(prints);
        int status = 0;
        try {
            play(create(classNames.length == 0 ? new String[] {"MyRobot"} : classNames), game, log);
        } catch (Throwable error) {
            log.endLine();
            report(error instanceof InvocationTargetException ? error.getCause() : error, prints);
            status = 1;
        }
        log.endLine();
        // Threads that the robot started must not keep the program alive.
        System.exit(status);
    }

    private static void play(RobotAlgorithm robot, BufferedReader game, Log log) throws IOException {
        for (String line = game.readLine(); line != null; line = game.readLine()) {
            String type = field(line, "type", 0);
            if (type.equals("start")) {
                robot.start(new MatchInfo(number(line, "you"), number(line, "robots"), number(line, "rows"),
                    number(line, "cols"), number(line, "ticks"), number(line, "seed")));
                log.answer("READY");
            } else if (type.equals("sense")) {
                Move move = robot.getMove(
                    new SensorGroup(sensor(line, "left"), sensor(line, "front"), sensor(line, "right")));
                if (move == null) {
                    throw new IllegalStateException("getMove returned null; return Move.SKIP to do nothing");
                }
                log.answer(move.name());
            }
        }
    }

    private static RobotAlgorithm create(String[] classNames) throws ReflectiveOperationException {
        List<Class<?>> robots = new ArrayList<>();
        for (String name : classNames) {
            Class<?> candidate = Class.forName(name, false, RobotRunner.class.getClassLoader());
            if (RobotAlgorithm.class.isAssignableFrom(candidate) && !Modifier.isAbstract(candidate.getModifiers())) {
                robots.add(candidate);
            }
        }
        if (robots.isEmpty() || (robots.size() > 1 && !robots.get(0).getName().equals(classNames[0]))) {
            throw new IllegalStateException("exactly one class must implement RobotAlgorithm, but found " + robots);
        }
        try {
            Constructor<?> constructor = robots.get(0).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (RobotAlgorithm) constructor.newInstance();
        } catch (NoSuchMethodException missing) {
            throw new IllegalStateException(robots.get(0).getName() + " needs a constructor with no arguments");
        }
    }

    /** Prints a short trace, so that the end of the log still names the exception and the robot's own line. */
    private static void report(Throwable error, PrintStream prints) {
        prints.println(error);
        StackTraceElement[] trace = error.getStackTrace();
        for (int i = 0; i < Math.min(trace.length, 8) && !"RobotRunner.java".equals(trace[i].getFileName()); i++) {
            prints.println("    at " + trace[i]);
        }
        if (error.getCause() != null) {
            prints.print("Caused by: ");
            report(error.getCause(), prints);
        }
    }

    private static Sensor sensor(String line, String side) {
        int from = line.indexOf('"' + side + '"');
        return new Sensor(
            CellType.valueOf(field(line, "cell", from).toUpperCase(Locale.ROOT)),
            Integer.parseInt(field(line, "owner", from)),
            Integer.parseInt(field(line, "value", from)),
            Boolean.parseBoolean(field(line, "adversary", from)),
            Boolean.parseBoolean(field(line, "adversary_crumbs", from)),
            Boolean.parseBoolean(field(line, "my_crumbs", from)));
    }

    private static int number(String line, String key) {
        return Integer.parseInt(field(line, key, 0));
    }

    /** The value of the first such key at or after {@code from}. Values are words and numbers, never free text. */
    private static String field(String line, String key, int from) {
        int start = line.indexOf(':', line.indexOf('"' + key + '"', from)) + 1;
        int end = start;
        while (end < line.length() && line.charAt(end) != ',' && line.charAt(end) != '}') {
            end++;
        }
        return line.substring(start, end).replace('"', ' ').trim();
    }

    /** Sends each printed line with "# " in front, so that none can be taken for a move. */
    private static final class Log extends OutputStream {
        private static final int LONGEST_LINE = 1000;
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();

        @Override
        public synchronized void write(int letter) throws IOException {
            if (letter == '\n' || letter == '\r') {
                endLine();
            } else if (line.size() < LONGEST_LINE) {
                if (line.size() == 0) {
                    line.write('#');
                    line.write(' ');
                }
                line.write(letter);
            }
        }

        synchronized void endLine() throws IOException {
            if (line.size() > 0) {
                line.write('\n');
                line.writeTo(GAME);
                line.reset();
            }
        }

        synchronized void answer(String word) throws IOException {
            endLine();
            GAME.write((word + "\n").getBytes("UTF-8"));
        }
    }
}
