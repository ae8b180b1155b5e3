/** Tests that need no game and no library. Run them with: javac *.java, and then: java MyRobotTest */
public class MyRobotTest {
    private static final Sensor STREET = new Sensor(CellType.STREET);
    private static final Sensor FREE_BUILDING = new Sensor(CellType.BUILDING);
    private static final Sensor OTHER_ROBOT = new Sensor(CellType.STREET, 0, 0, true, false, false);

    public static void main(String[] args) {
        expect("lays crumbs beside a free building", Move.AHEAD_WITH_CRUMBS, STREET, STREET, FREE_BUILDING);
        expect("turns away from a robot", Move.TURN_LEFT, STREET, OTHER_ROBOT, FREE_BUILDING);
        System.out.println("All tests passed.");
    }

    private static void expect(String name, Move expected, Sensor left, Sensor front, Sensor right) {
        Move answer = new MyRobot().getMove(new SensorGroup(left, front, right));
        if (answer != expected) {
            throw new AssertionError(name + ": expected " + expected + " but got " + answer);
        }
    }
}
