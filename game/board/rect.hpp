#pragma once

namespace ferz {

/// In pixels, from the window's top left corner.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    Rect shrunk(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    bool operator==(const Rect&) const = default;
};

inline Rect square_around(Point centre, float side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

}  // namespace ferz
