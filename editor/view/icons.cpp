#include "editor/view/pictures.hpp"
#include "editor/view/render/object_painter.hpp"
#include "editor/view/render/tile_painter.hpp"

#include <QIconEngine>
#include <QPixmap>

namespace leapwright {
namespace {

/// Paints anew for each size that is asked for.
class LookIconEngine final : public QIconEngine {
public:
    using Paint = std::function<void(render::Easel&, render::Scene&)>;

    LookIconEngine(Level level, const Box& area, Paint paint)
        : level_(std::move(level)), area_(area), paint_(std::move(paint)) {}

    QIconEngine* clone() const override { return new LookIconEngine(level_, area_, paint_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool dimmed = mode == QIcon::Disabled;
        QPixmap& pixmap = pixmaps_[{size.width(), size.height(), dimmed}];
        if (pixmap.isNull() && !size.isEmpty()) {
            QImage image = draw(size);
            if (dimmed) {
                QPainter painter(&image);
                painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                painter.fillRect(image.rect(), QColor(0, 0, 0, 90));
            }
            pixmap = QPixmap::fromImage(image);
        }
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QImage draw(QSize size) const {
        render::Scene scene;
        scene.setLevel(level_);
        const double scale = std::min(size.width() / area_.width, size.height() / area_.height);
        const Vec2 origin = area_.centre() * scale - render::boxOf(size).centre();
        QImage image = render::transparentImage(size);
        render::ImageTarget target(image);
        render::Easel easel(target, scene.art, {scale, {std::round(origin.x), std::round(origin.y)}});
        paint_(easel, scene);
        return image;
    }

    Level level_;
    Box area_;
    Paint paint_;
    std::map<std::tuple<int, int, bool>, QPixmap> pixmaps_;
};

QIcon iconOfObject(Level level, const Object& object, const Box& area) {
    return QIcon(new LookIconEngine(std::move(level), area, [object](render::Easel& easel, render::Scene& scene) {
        render::paintObject(easel, scene, object, {.editing = false, .withStart = true});
    }));
}

} // namespace

QIcon iconOfKind(std::string_view kind, const Record& fields) {
    const Kind* known = findKind(kind);
    Object object{.kind = std::string(kind), .fields = fields};
    if (known == nullptr || !known->isPoint) {
        // A short piece of a long thing shows more of what it is.
        const Vec2 size = known != nullptr ? known->size : Vec2{32, 32};
        object.box = {0, 0, std::min(size.x, std::max(size.y, std::min(4 * size.y, 40.0))),
                      std::min(size.y, std::max(size.x * 1.5, 40.0))};
    }
    Box area = render::artBoxOf({}, object, object.box).grown(3);
    if (kind == "start") {
        area = {-21, -26, 40, 43};
    } else if (const auto outline = pointsOf(valueOf(object, "points")); !outline.empty()) {
        area = render::boundsOf(outline).grown(3);
    }
    return iconOfObject({}, object, area);
}

QIcon iconOfKind(const UserKind& kind) {
    const Box box{0, 0, std::max(kind.size.x, 1.0), std::max(kind.size.y, 1.0)};
    return iconOfObject({.userKinds = {kind}},
                        {.kind = kind.name, .box = kind.isPoint ? Box::around(box.centre(), {}) : box}, box.grown(1));
}

QIcon iconOfRole(Role role) {
    const Layer layer;
    Level level{.tilesets = {std::make_shared<const Tileset>(builtInTerrain(1, layer.cellSize))}};
    const auto paint = [role](render::Easel& easel, render::Scene& scene) {
        render::paintTile(easel, scene, {}, {}, Tile{1 + static_cast<std::uint32_t>(role)});
    };
    return QIcon(new LookIconEngine(std::move(level), layer.boxOf({}).grown(3), paint));
}

} // namespace leapwright
