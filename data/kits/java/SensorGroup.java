/** The three cells that a robot can see. */
public final class SensorGroup {
    private final Sensor left;
    private final Sensor front;
    private final Sensor right;

    public SensorGroup(Sensor left, Sensor front, Sensor right) {
        this.left = left;
        this.front = front;
        this.right = right;
    }

    public Sensor getLeft() {
        return left;
    }

    public Sensor getFront() {
        return front;
    }

    public Sensor getRight() {
        return right;
    }

    @Override
    public String toString() {
        return "left: " + left + "; front: " + front + "; right: " + right;
    }
}
