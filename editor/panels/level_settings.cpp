#include "core/formats/io/paths.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/panels/setting.hpp"

#include <QCoreApplication>

namespace leapwright {
namespace {

/// Makes rows for the members of a part of a level, which `find` finds again when one is set.
template <class Part>
class PartSettings {
public:
    using Write = std::function<void(Part&, const Value&)>;

    PartSettings(Part part, std::function<Part*(Level&)> find) : part_(std::move(part)), find_(std::move(find)) {}

    Setting& add(Property property, Value value, Write write) {
        const auto set = [find = find_, write = std::move(write)](Level& level, const Value& given) {
            if (Part* part = find(level)) {
                write(*part, given);
            }
        };
        return rows.emplace_back(Setting{section, std::move(property), std::move(value), set});
    }

    /// `member` gives a reference into a part. The row shows it times `scale`.
    template <class Member>
    Setting& number(Property property, Member member, double scale = 1) {
        return add(std::move(property), member(part_) * scale,
                   [=](Part& part, const Value& value) { member(part) = value.number() / scale; });
    }

    void flag(const QString& title, bool Part::* member) {
        add(rowOf(PropertyType::Flag, title), part_.*member,
            [member](Part& part, const Value& value) { part.*member = value.flag(); });
    }

    void choice(const Property& row, std::size_t chosen, const std::function<void(Part&, std::size_t)>& write) {
        add(row, row.choices[chosen], [choices = row.choices, write](Part& part, const Value& value) {
            write(part, std::ranges::find(choices, value.text()) - choices.begin());
        });
    }

    template <class Member>
    void picture(const QString& title, const QString& help, Member member) {
        add(rowOf(PropertyType::Text, title, help), utf8Of(member(part_).path),
            [member](Part& part, const Value& path) { member(part) = imageFileAt(path); })
            .style = Setting::Style::Picture;
    }

    /// A colour that may be off: a flag, and the colour beneath it while it is on.
    template <class Member>
    void optionalColour(const QString& flagTitle, const QString& title, const char* initial, Member member) {
        add(rowOf(PropertyType::Flag, flagTitle), !member(part_).empty(),
            [=](Part& part, const Value& on) { member(part) = on.flag() ? initial : ""; });
        if (!member(part_).empty()) {
            add(rowOf(PropertyType::Colour, title), member(part_),
                [=](Part& part, const Value& colour) { member(part) = colour.text(); });
        }
    }

    QString section;
    Settings rows;

private:
    Part part_;
    std::function<Part*(Level&)> find_;
};

class LevelSettings : public PartSettings<Level> {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit LevelSettings(const Level& level) : PartSettings(level, [](Level& whole) { return &whole; }) {
        add(rowOf(PropertyType::Text, tr("Name")), level.name,
            [](Level& part, const Value& name) { part.name = name.text(); });
        number(numberRow(tr("Grid"), 1, 4096, "px", tr("The side of a cell, for snapping and for figures in cells.")),
               [](Level& part) -> double& { return part.cellSize; });
        addBounds();
        addEdges(level.edges);
        addArt(level.art);
    }

private:
    void addBounds() {
        section = tr("World");
        const auto addSide = [this](const QString& title, double Box::* side, double least) -> Setting& {
            return number(numberRow(title, least, coordinateLimit),
                          [side](Level& part) -> double& { return part.bounds.*side; });
        };
        addSide(tr("Width"), &Box::width, 1).pairTitle = tr("Size");
        addSide(tr("Height"), &Box::height, 1);
        addSide(tr("Left"), &Box::x, -coordinateLimit).pairTitle = tr("Top left");
        addSide(tr("Top"), &Box::y, -coordinateLimit);
    }

    void addEdges(const Edges& edges) {
        section = tr("Edges");
        const QString help = tr("Falling through an open bottom kills. The top and the bottom wrap together.");
        for (const auto& [title, edge] :
             {std::pair{tr("Sides"), &Edges::sides}, {tr("Above"), &Edges::top}, {tr("Below"), &Edges::bottom}}) {
            choice(rowOf(PropertyType::Choice, title, help, {tr("Wall"), tr("Open"), tr("Wrap around")}),
                   static_cast<std::size_t>(edges.*edge),
                   [member = edge](Level& part, std::size_t chosen) { setEdge(part.edges, member, Edge(chosen)); });
        }
    }

    static void setEdge(Edges& edges, Edge Edges::* member, Edge edge) {
        edges.*member = edge;
        Edge& opposite = member == &Edges::top ? edges.bottom : edges.top;
        if (member != &Edges::sides && (edge == Edge::Wrap) != (opposite == Edge::Wrap)) {
            opposite = edge == Edge::Wrap ? Edge::Wrap : Edge::Open;
        }
    }

    void addArt(const LevelArt& art) {
        section = tr("Art");
        optionalColour(tr("Plain sky"), tr("Sky colour"), "#20283c",
                       [](Level& part) -> std::string& { return part.art.backgroundColour; });
        picture(tr("Background"), tr("Your own picture in place of the sky and hills."),
                [](Level& part) -> ImageFile& { return part.art.background; });
        picture(tr("Hero"), tr("A strip of frames that face right: idle, jump, then the walk."),
                [](Level& part) -> ImageFile& { return part.art.hero; });
        if (!art.hero.empty()) {
            Property frames = numberRow(tr("Hero frames"), 1, 1024, "");
            frames.type = PropertyType::Integer;
            add(frames, art.heroFrames,
                [](Level& part, const Value& count) { part.art.heroFrames = static_cast<int>(count.number()); });
        }
    }
};

class LayerSettings : public PartSettings<Layer> {
    Q_DECLARE_TR_FUNCTIONS(LayersPanel)

public:
    explicit LayerSettings(const Layer& layer)
        : PartSettings(layer, [id = layer.id](Level& level) { return level.findLayer(id); }) {
        if (layer.type == LayerType::Tiles) {
            addRole(layer);
        }
        if (layer.type == LayerType::Image) {
            picture(tr("Picture"), {}, [](Layer& part) -> ImageFile& { return part.image; });
            flag(tr("Repeat X"), &Layer::repeatX);
            flag(tr("Repeat Y"), &Layer::repeatY);
        }
        number(numberRow(tr("Opacity"), 0, 100, "%"), [](Layer& part) -> double& { return part.opacity; }, 100);
        const QString help = tr("1 moves with the level and 0 stays with the camera. It changes the picture only.");
        pair(tr("Parallax"), numberRow(tr("Parallax X"), -100, 100, "", help), tr("Parallax Y"), &Layer::parallax);
        if (layer.type == LayerType::Tiles) {
            pair(tr("Cell"), numberRow(tr("Cell width"), 1, 4096), tr("Cell height"), &Layer::cellSize);
        }
        if (layer.type != LayerType::Objects) {
            pair(tr("Offset"), numberRow(tr("Offset X"), -coordinateLimit, coordinateLimit), tr("Offset Y"),
                 &Layer::offset);
        }
        optionalColour(tr("Tinted"), tr("Tint"), "#a0b0d0", [](Layer& part) -> std::string& { return part.tint; });
    }

private:
    void pair(const QString& title, Property row, const QString& secondTitle, Vec2 Layer::* member) {
        number(row, [member](Layer& part) -> double& { return (part.*member).x; }).pairTitle = title;
        row.name = row.title = secondTitle.toStdString();
        number(row, [member](Layer& part) -> double& { return (part.*member).y; });
    }

    void addRole(const Layer& layer) {
        QStringList titles{tr("Each tile's own")};
        for (const RoleInfo& role : roles) {
            titles << toUsersLanguage(role.title);
        }
        const QString help =
            tr("What its tiles are in play, if they have no role of their own. Decoration overrules theirs.");
        choice(rowOf(PropertyType::Choice, tr("Role"), help, titles),
               layer.role ? static_cast<std::size_t>(*layer.role) + 1 : 0, [](Layer& part, std::size_t chosen) {
                   part.role = chosen == 0 ? std::nullopt : std::optional(roles[chosen - 1].role);
               });
    }
};

} // namespace

Settings settingsOfLevel(const Level& level) {
    return LevelSettings(level).rows;
}

Settings settingsOfLayer(const Layer& layer) {
    return LayerSettings(layer).rows;
}

} // namespace leapwright
