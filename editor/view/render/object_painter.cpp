#include "editor/view/render/object_painter.hpp"

#include "editor/view/looks/palette.hpp"
#include "editor/view/render/hero_painter.hpp"

namespace leapwright::render {
namespace {

constexpr QRgb unknownColour = 0xff8693a3;
constexpr Vec2 plainPointSize{16, 16};

bool isPoint(const Box& box) {
    return box.width == 0 && box.height == 0;
}

void paintOutline(Easel& easel, const Object& object, const Box& box, QRgb colour, bool editing) {
    const Kind* kind = findKind(object.kind);
    const bool warns = kind != nullptr && kind->group == "Danger" && !object.fields["hidden"].flag();
    if (editing || warns) {
        const std::vector<Vec2> outline = shapeOf(object, box);
        const bool closed = object.fields["closed"].flag(true);
        if (closed) {
            easel.polygon(outline, faded(colour, editing ? 0.22 : 0.15));
        }
        easel.line(outline, 1 / easel.scale(), faded(colour, editing ? 0.9 : 0.3), closed);
    }
    if (editing && object.kind == "sign") {
        easel.text(QString::fromStdString(valueOf(object, "text").text()), box, 9, palette::ink);
    }
}

void paintLabelledBox(Easel& easel, const Object& object, const Box& box, QRgb colour, double opacity) {
    const QRgb edge = mixed(colour, palette::ink, 0.35);
    if (isPoint(object.box) && object.fields["points"].isNull()) {
        easel.circle(box.centre(), std::min(box.width, box.height) / 2, edge);
        easel.circle(box.centre(), std::min(box.width, box.height) * 0.4, colour);
    } else {
        const std::vector<Vec2> outline = shapeOf(object, box);
        easel.polygon(outline, faded(colour, opacity));
        easel.line(outline, 1.5, edge, true);
    }
    const QString title = QString::fromStdString(object.kind);
    const double fitting = std::min(box.height * 0.6, (box.width - 4) * 1.6 / static_cast<double>(title.size() + 1));
    const QRgb text = qGray(colour) < 110 ? 0xffffffff : palette::ink;
    if (fitting >= 6) {
        easel.text(title, box, std::min(fitting, 11.0), text);
    } else {
        const Box above{box.centre().x - artMargin, box.y - 12, 2 * artMargin, 12};
        easel.text(title, above, 7, palette::ink);
    }
}

void paintPicture(Easel& easel, const QImage& picture, const Box& box, double angle) {
    if (picture.isNull()) {
        easel.sprite("missing", box, {.angle = angle});
    } else {
        easel.picture(picture, box, {.angle = angle});
    }
}

} // namespace

Guise guiseOf(const Object& object) {
    if (object.fields.empty()) {
        return Guise::Usual;
    }
    if (object.fields["outline"].flag() || object.fields["hidden"].flag()) {
        return Guise::Outline;
    }
    return object.fields["tile"].isNumber() ? Guise::Tile : Guise::Usual;
}

QRgb colourOf(const Level& level, const Object& object) {
    if (const Look* look = findLook(object.kind)) {
        return look->colour;
    }
    if (const UserKind* own = level.findUserKind(object.kind)) {
        return colourFrom(own->colour, unknownColour);
    }
    return object.kind == "start" ? palette::fox : unknownColour;
}

Box artBoxOf(const Level& level, const Object& object, const Box& box) {
    if (!isPoint(box)) {
        return box;
    }
    Vec2 size = plainPointSize;
    if (const List& given = object.fields["tile_size"].list(); given.size() == 2) {
        size = {std::clamp(given[0].number(), 0.0, coordinateLimit),
                std::clamp(given[1].number(), 0.0, coordinateLimit)};
    } else if (const Kind* kind = findKind(object.kind)) {
        size = kind->size;
    } else if (const UserKind* own = level.findUserKind(object.kind)) {
        size = own->size;
    }
    return Box::around(box.corner(), size / 2);
}

void paintObject(Easel& easel, Scene& scene, const Object& object, const Conditions& conditions,
                 std::span<const Ground> grounds) {
    const Level& level = scene.level();
    if (object.kind == "start" && !conditions.editing && !conditions.withStart) {
        return;
    }
    Appearance appearance = appearanceOf(object, conditions.moment);
    appearance.box = artBoxOf(level, object, appearance.box);
    // The rules know a turned object by the upright box around it; its picture is the turned one.
    const Box turned =
        isPoint(object.box) ? appearance.box : Box::around(appearance.box.centre(), object.box.size() / 2);
    const Look* look = findLook(object.kind);
    const UserKind* own = look == nullptr ? level.findUserKind(object.kind) : nullptr;

    if (const Guise guise = guiseOf(object); guise == Guise::Outline) {
        paintOutline(easel, object, turned, colourOf(level, object), conditions.editing);
    } else if (guise == Guise::Tile) {
        const Tile tile{static_cast<std::uint32_t>(std::clamp(object.fields["tile"].number(), 0.0, 4294967295.0))};
        if (appearance.present) {
            paintPicture(easel, scene.images.tile(level, tile), turned, rotationOf(object));
        }
    } else if (look != nullptr) {
        const bool moves = look->motion == Motion::Clocked || look->motion > conditions.keptUpTo;
        look->paint(easel, {object, appearance, moves ? conditions.moment.seconds() : 0, conditions.editing, grounds});
    } else if (object.kind == "start") {
        paintHero(easel, scene, {.player = {.position = object.box.corner(), .grounded = true}}, 0);
    } else if (own != nullptr && !own->image.empty()) {
        paintPicture(easel, scene.images.image(own->image), turned, rotationOf(object));
    } else {
        paintLabelledBox(easel, object, turned, colourOf(level, object), own != nullptr ? 0.85 : 0.3);
    }
}

} // namespace leapwright::render
