#pragma once

#include "core/level/level.hpp"
#include "core/movement/player.hpp"

#include <QColor>
#include <QImage>
#include <QPointer>
#include <QString>

#include <span>

namespace leapwright {

class LevelView;

namespace render {
class Renderer;
}

struct LineStyle {
    QColor colour;
    /// In widget pixels, at any zoom.
    double width = 1;
    /// The length of dashes and of gaps in widget pixels; 0 for a whole line.
    double dash = 0;
};

struct LabelStyle {
    QColor colour = Qt::white;
    /// A rounded plate behind the text; transparent for none.
    QColor plate{24, 32, 40, 215};
    /// In widget pixels, at any zoom.
    double size = 12;
    bool bold = false;
    /// The point of the label that is put at the given place: {0, 0} is its top left and {1, 1} its bottom right.
    Vec2 anchor{0.5, 0.5};
    /// Widget pixels added to the place.
    Vec2 offset;
    /// In widget pixels. With one, long lines are broken and all are centred.
    double wrapWidth = 0;
};

/// Draws smooth shapes over the level, all in one batch. What lies outside the view costs next to nothing.
class OverlayPainter {
public:
    enum class Space : std::uint8_t { World, Screen };

    OverlayPainter(render::Renderer& renderer, const LevelView& view) : renderer_(renderer), view_(view) {}

    const LevelView& view() const { return view_; }
    /// Whether places and boxes are in the level's pixels, as each overlay begins, or in the widget's.
    void setSpace(Space space) { space_ = space; }
    /// What can be seen, in the current space.
    Box visibleArea() const;
    /// The length of one widget pixel in the current space.
    double pixel() const;
    /// The objects of visible layers that ever reach into an area of the level.
    std::vector<const Object*> objectsIn(const Box& area) const;

    void fillBox(const Box& box, const QColor& colour);
    void strokeBox(const Box& box, const LineStyle& style);
    /// The radius is in widget pixels.
    void fillRoundedBox(const Box& box, double radius, const QColor& colour);
    void line(Vec2 from, Vec2 to, const LineStyle& style);
    void polyline(std::span<const Vec2> points, const LineStyle& style, bool closed = false);
    /// Any outline that does not cross itself.
    void fillPolygon(std::span<const Vec2> points, const QColor& colour);
    /// The radius is in the current space: use `4 * pixel()` for a dot of a fixed size.
    void fillCircle(Vec2 centre, double radius, const QColor& colour);
    void strokeCircle(Vec2 centre, double radius, const LineStyle& style);

    /// Plain text, which may have several lines. Returns where it went, in the current space.
    Box label(Vec2 place, const QString& text, const LabelStyle& style = {});
    /// In widget pixels.
    Vec2 sizeOfLabel(const QString& text, const LabelStyle& style = {}) const;
    /// The image is sent to the graphics card once and known by its cacheKey(), so keep it between frames.
    void image(const QImage& image, const Box& box, double opacity = 1, bool smooth = true);
    /// One of resources/art by its name, such as "coin" or "key", stretched over the box. Some take an accent.
    void art(std::string_view name, const Box& box, double opacity = 1, const QColor& accent = QColor(255, 200, 61));

    // These are always placed in the level's pixels.
    /// The hero in the pose that goes with `player`.
    void ghost(const Player& player, double opacity = 0.5, const QColor& tint = Qt::white);
    /// An object that need not be in the level, as it would look there.
    void object(const Object& object, double opacity = 0.6);
    void tile(const Layer& layer, Cell cell, Tile tile, double opacity = 0.6);

private:
    Vec2 toDevice(Vec2 place) const;
    Box toDevice(const Box& box) const;
    std::vector<Vec2> toDevice(std::span<const Vec2> points) const;

    render::Renderer& renderer_;
    const LevelView& view_;
    Space space_ = Space::World;
};

/// Something drawn over the level in each frame. Call the view's update() when it changes.
class Overlay {
public:
    Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    /// Leaves the view that it was added to.
    virtual ~Overlay();

    virtual void draw(OverlayPainter& painter) = 0;

private:
    friend class LevelView;
    QPointer<QObject> shownIn_;
};

} // namespace leapwright
