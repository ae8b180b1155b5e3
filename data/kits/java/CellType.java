/** What a cell of the city is. Robots drive on streets only. */
public enum CellType {
    STREET,
    BUILDING,
    OUTER_WALL
}
