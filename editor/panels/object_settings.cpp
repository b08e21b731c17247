#include "core/edit/links.hpp"
#include "core/elements/kind.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/panels/setting.hpp"

#include <QCoreApplication>

#include <limits>
#include <ranges>

namespace leapwright {
namespace {

/// Where the values of the designer's own kinds and free-form properties stand.
constexpr std::string_view ownValues = "properties";

const Record& ownValuesOf(const Object& object) {
    return object.fields[ownValues].record();
}

void changeOwnValues(Object& object, const std::function<void(Record&)>& change) {
    Record values = ownValuesOf(object);
    change(values);
    values.empty() ? object.fields.erase(ownValues) : object.fields.set(ownValues, std::move(values));
}

bool acceptsTheSame(const Property& a, const Property& b) {
    return std::tie(a.name, a.type, a.least, a.most, a.choices) == std::tie(b.name, b.type, b.least, b.most, b.choices);
}

class ObjectSettings {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    ObjectSettings(const Level& level, IdSpan ids)
        : level_(level), ids_(std::make_shared<const std::vector<ObjectId>>(ids.begin(), ids.end())) {
        objects_.reserve(ids.size());
        forEachOf(level, ids, [this](const Object& object) {
            if (objects_.empty() || objects_.back()->kind != object.kind) {
                kinds_.insert(object.kind);
            }
            objects_.push_back(&object);
        });
        addName();
        addFrame();
        addLayer();
        addKindProperties();
        section_ = tr("Own properties");
        addUserKindProperties();
        addFreeProperties();
    }

    Settings rows;

private:
    template <class Read>
    std::optional<Value> sharedValue(Read read) const {
        const auto& first = read(*objects_.front());
        const bool shared = std::ranges::all_of(objects_, [&](const Object* object) { return read(*object) == first; });
        return shared ? std::optional<Value>(first) : std::nullopt;
    }

    template <class Read>
    Setting& add(Property property, Read read, std::function<void(Object&, const Value&)> write) {
        const auto set = [ids = ids_, write = std::move(write)](Level& level, const Value& value) {
            changeObjects(level, *ids, [&](Object& object) { write(object, value); });
        };
        return rows.emplace_back(Setting{section_, std::move(property), sharedValue(read), set});
    }

    void addName() {
        add(
            rowOf(PropertyType::Text, tr("Name"), tr("For you and your game; play takes no notice of it.")),
            [](const Object& object) -> const std::string& { return object.fields["name"].text(); },
            [](Object& object, const Value& name) {
                name.text().empty() ? object.fields.erase("name") : object.fields.set("name", name);
            });
    }

    void addFrame() {
        const auto addSide = [this](const QString& title, double Box::* side, double least) -> Setting& {
            return add(
                numberRow(title, least, coordinateLimit), [side](const Object& object) { return object.box.*side; },
                [side](Object& object, const Value& value) { object.box.*side = value.number(); });
        };
        addSide(tr("X"), &Box::x, -coordinateLimit).pairTitle = tr("Position");
        addSide(tr("Y"), &Box::y, -coordinateLimit);
        if (std::ranges::none_of(objects_, [](const Object* object) { return object->box.size() == Vec2(); })) {
            addSide(tr("Width"), &Box::width, 1).pairTitle = tr("Size");
            addSide(tr("Height"), &Box::height, 1);
        }
        const auto canTurn = [](const Object* object) {
            return object->fields.find("rotation") != nullptr || object->fields.find("tile") != nullptr;
        };
        if (std::ranges::all_of(objects_, canTurn)) {
            add(
                numberRow(tr("Rotation"), -360, 360, "°"),
                [](const Object& object) { return object.fields["rotation"].number(); },
                [](Object& object, const Value& angle) { object.fields.set("rotation", angle); });
        }
    }

    void addLayer() {
        Property row = rowOf(PropertyType::Choice, tr("Layer"));
        std::map<LayerId, std::string> names;
        for (const Layer& layer : std::views::reverse(level_.layers)) {
            if (layer.type == LayerType::Objects) {
                const bool taken = std::ranges::contains(row.choices, layer.name);
                names[layer.id] = row.choices.emplace_back(layer.name + (taken ? " #" + std::to_string(layer.id) : ""));
            }
        }
        if (names.size() > 1) {
            add(
                std::move(row), [&names](const Object& object) -> const std::string& { return names[object.layer]; },
                [names](Object& object, const Value& chosen) {
                    for (const auto& [id, name] : names) {
                        object.layer = name == chosen.text() ? id : object.layer;
                    }
                });
        }
    }

    /// Those that every selected kind has alike. `find` gives a kind, or null.
    template <class Find>
    std::vector<Property> commonProperties(Find find) const {
        const auto* first = find(objects_.front()->kind);
        std::vector<Property> common = first != nullptr ? first->properties : std::vector<Property>();
        for (const std::string_view name : kinds_) {
            std::erase_if(common, [kind = find(name)](const Property& property) {
                return kind == nullptr || std::ranges::none_of(kind->properties, [&](const Property& own) {
                           return acceptsTheSame(own, property);
                       });
            });
        }
        return common;
    }

    void setByLinking(Setting& row) const {
        row.set = [ids = ids_, name = row.property.name](Level& level, const Value& target) {
            for (const ObjectId id : *ids) {
                linkObjects(level, id, name,
                            target.isNull() ? std::nullopt : std::optional(static_cast<ObjectId>(target.number())));
            }
        };
    }

    void addKindProperties() {
        for (const Property& property : commonProperties(findKind)) {
            Setting& row = add(
                property, [&](const Object& object) -> const Value& { return valueOf(object, property.name); },
                [name = property.name](Object& object, const Value& value) { object.fields.set(name, value); });
            if (findKind(objects_.front()->kind)->pairedBy == property.name) {
                setByLinking(row);
            }
        }
    }

    Setting& addOwn(const Property& property) {
        const auto read = [&](const Object& object) -> const Value& {
            const Value* value = ownValuesOf(object).find(property.name);
            return value != nullptr ? *value : property.initial;
        };
        Setting& row = add(property, read, [name = property.name](Object& object, const Value& value) {
            changeOwnValues(object, [&](Record& values) { values.set(name, value); });
        });
        row.property.title = property.title.empty() ? property.name : property.title;
        return row;
    }

    void addUserKindProperties() {
        for (const Property& property :
             commonProperties([this](const auto& kind) { return level_.findUserKind(kind); })) {
            addOwn(property);
        }
    }

    bool isDeclared(const std::string& name) const {
        return std::ranges::any_of(kinds_, [&](std::string_view kindName) {
            const UserKind* kind = level_.findUserKind(kindName);
            return kind != nullptr && std::ranges::contains(kind->properties, name, &Property::name);
        });
    }

    void addFreeProperties() {
        constexpr std::size_t mostShown = 200;
        for (const Field& field : ownValuesOf(*objects_.front())) {
            const auto has = [&](const Object* object) { return ownValuesOf(*object).find(field.name) != nullptr; };
            if (rows.size() >= mostShown || isDeclared(field.name) || !std::ranges::all_of(objects_, has)) {
                continue;
            }
            constexpr double any = std::numeric_limits<double>::max();
            Property property{.name = field.name, .type = PropertyType::Colour, .least = -any, .most = any};
            if (field.value.isFlag() || field.value.isNumber()) {
                property.type = field.value.isFlag() ? PropertyType::Flag : PropertyType::Number;
            } else if (faultIn(property, field.value)) {
                property.type = PropertyType::Text;
            }
            Setting& row = addOwn(property);
            if (field.value.isList() || field.value.isRecord()) {
                row.style = Setting::Style::Fixed;
                row.value = (field.value.isList() ? tr("A list") : tr("A record")).toStdString();
            }
            row.remove = [ids = ids_, name = field.name](Level& level) {
                changeObjects(level, *ids, [&](Object& object) {
                    changeOwnValues(object, [&](Record& values) { values.erase(name); });
                });
            };
        }
    }

    const Level& level_;
    std::shared_ptr<const std::vector<ObjectId>> ids_;
    std::vector<const Object*> objects_;
    std::set<std::string_view> kinds_;
    QString section_;
};

} // namespace

Settings settingsOfObjects(const Level& level, IdSpan ids) {
    return ObjectSettings(level, ids).rows;
}

void addFreeProperty(Level& level, IdSpan ids, const std::string& name, const Value& value) {
    changeObjects(level, ids, [&](Object& object) {
        if (ownValuesOf(object).find(name) == nullptr) {
            changeOwnValues(object, [&](Record& values) { values.set(name, value); });
        }
    });
}

} // namespace leapwright
