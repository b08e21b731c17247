#include "editor/panels/kind_edits.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/io/paths.hpp"
#include "editor/document/qt_text.hpp"

#include <QCoreApplication>

namespace leapwright {
namespace {

template <class Named>
bool isFreeName(const std::vector<Named>& others, const std::string& name) {
    return !name.empty() && !std::ranges::contains(others, name, &Named::name);
}

template <class Named>
std::string freeName(const std::vector<Named>& others, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; !isFreeName(others, name); ++number) {
        name = stem + "_" + std::to_string(number);
    }
    return name;
}

void changeObjectsOfKind(Level& level, const std::string& kind, const std::function<void(Object&)>& change) {
    std::vector<ObjectId> ids;
    level.objects.forEach([&](const Object& object) {
        if (object.kind == kind) {
            ids.push_back(object.id);
        }
    });
    changeObjects(level, ids, change);
}

void renameKind(Level& level, UserKind& kind, const std::string& name) {
    if (!isFreeName(level.userKinds, name) || findKind(name) != nullptr) {
        return;
    }
    changeObjectsOfKind(level, kind.name, [&](Object& object) { object.kind = name; });
    for (UserKind& other : level.userKinds) {
        for (Property& property : other.properties) {
            if (property.type == PropertyType::Link) {
                std::ranges::replace(property.choices, kind.name, name);
            }
        }
    }
    kind.name = name;
}

void renameProperty(Level& level, UserKind& kind, Property& property, const std::string& name) {
    if (!isFreeName(kind.properties, name)) {
        return;
    }
    changeObjectsOfKind(level, kind.name, [&](Object& object) {
        Record values = object.fields["properties"].record();
        if (const Value* value = values.find(property.name)) {
            values.set(name, Value(*value));
            values.erase(property.name);
            object.fields.set("properties", std::move(values));
        }
    });
    property.name = name;
    property.title.clear();
}

/// The default stays if it still fits.
void mendDefault(Property& property) {
    const Value firstChoice = property.choices.empty() ? Value() : Value(property.choices.front());
    for (const Value& candidate : {property.initial, Value(), Value(0), Value(std::ceil(property.least)), Value(false),
                                   firstChoice, Value(""), Value("#ffffff"), pathOf(std::array{Vec2{64, 0}})}) {
        if (!faultIn(property, candidate)) {
            property.initial = candidate;
            return;
        }
    }
}

bool isRanged(PropertyType type) {
    return type == PropertyType::Number || type == PropertyType::Integer;
}

void retype(Property& property, PropertyType type) {
    if (isRanged(type) != isRanged(property.type)) {
        property.most = isRanged(type) ? coordinateLimit : 0;
        property.least = isRanged(type) ? -coordinateLimit : 0;
    }
    if (type != property.type) {
        property.choices =
            type == PropertyType::Choice ? std::vector<std::string>{"first", "second"} : std::vector<std::string>();
    }
    property.type = type;
}

class KindSettings {
    Q_DECLARE_TR_FUNCTIONS(KindsDialog)

public:
    static Settings ofKind(const UserKind& kind, std::size_t index) {
        Settings rows;
        const auto add = [&](Property row, Value value, auto write) -> Setting& {
            const auto set = [=](Level& level, const Value& given) { write(level, level.userKinds[index], given); };
            return rows.emplace_back(Setting{{}, std::move(row), std::move(value), set});
        };
        add(rowOf(PropertyType::Text, tr("Name"), tr("As files and exports spell it. No other kind may have it.")),
            kind.name, [](Level& level, UserKind& own, const Value& name) { renameKind(level, own, name.text()); });
        add(rowOf(PropertyType::Flag, tr("A point"), tr("It has a place but no size, as a coin has.")), kind.isPoint,
            [](Level& level, UserKind& own, const Value& point) {
                own.isPoint = point.flag();
                changeObjectsOfKind(level, own.name, [&](Object& object) {
                    object.box = withinLimits(Box::around(object.box.centre(), own.isPoint ? Vec2() : own.size / 2));
                });
            });
        add(numberRow(tr("Width"), 1, coordinateLimit), kind.size.x, [](Level&, UserKind& own, const Value& width) {
            own.size.x = width.number();
        }).pairTitle = tr("Size");
        add(numberRow(tr("Height"), 1, coordinateLimit), kind.size.y,
            [](Level&, UserKind& own, const Value& height) { own.size.y = height.number(); });
        add(rowOf(PropertyType::Colour, tr("Colour")), kind.colour,
            [](Level&, UserKind& own, const Value& colour) { own.colour = colour.text(); });
        add(rowOf(PropertyType::Text, tr("Picture")), utf8Of(kind.image.path),
            [](Level&, UserKind& own, const Value& path) { own.image = imageFileAt(path); })
            .style = Setting::Style::Picture;
        return rows;
    }

    static Settings ofProperty(const Property& property, std::size_t kind, std::size_t index) {
        Settings rows{{{}, rowOf(PropertyType::Text, tr("Name")), property.name, [=](Level& level, const Value& name) {
                           UserKind& own = level.userKinds[kind];
                           renameProperty(level, own, own.properties[index], name.text());
                       }}};
        const auto add = [&](Property row, Value value, const auto& write) {
            rows.push_back({{}, std::move(row), std::move(value), [=](Level& level, const Value& given) {
                                Property& own = level.userKinds[kind].properties[index];
                                write(own, given);
                                mendDefault(own);
                            }});
        };
        // In the order of PropertyType.
        const QStringList types{tr("Number"), tr("Whole number"),      tr("Flag"), tr("Choice"), tr("Text"),
                                tr("Colour"), tr("Link to an object"), tr("Path")};
        add(rowOf(PropertyType::Choice, tr("Type"), {}, types), types[static_cast<int>(property.type)].toStdString(),
            [types](Property& own, const Value& type) { retype(own, PropertyType(types.indexOf(toQt(type.text())))); });
        if (isRanged(property.type)) {
            add(numberRow(tr("Least"), -1e15, property.most, ""), property.least,
                [](Property& own, const Value& least) { own.least = least.number(); });
            add(numberRow(tr("Most"), property.least, 1e15, ""), property.most,
                [](Property& own, const Value& most) { own.most = most.number(); });
        }
        if (property.type == PropertyType::Choice) {
            add(rowOf(PropertyType::Text, tr("Choices"), tr("With commas between them.")), joined(property.choices),
                [](Property& own, const Value& words) { setChoices(own, toQt(words.text())); });
        }
        if (property.type != PropertyType::Link) {
            Property row = property;
            row.name = row.title = tr("Default").toStdString();
            row.initial = {};
            add(row, property.initial, [](Property& own, const Value& initial) { own.initial = initial; });
        }
        return rows;
    }

private:
    static std::string joined(const std::vector<std::string>& words) {
        QStringList list;
        for (const std::string& word : words) {
            list << toQt(word);
        }
        return list.join(", ").toStdString();
    }

    static void setChoices(Property& property, const QString& text) {
        std::vector<std::string> choices;
        for (const QString& part : text.split(',')) {
            if (const std::string word = part.trimmed().toStdString();
                !word.empty() && !std::ranges::contains(choices, word)) {
                choices.push_back(word);
            }
        }
        if (!choices.empty()) {
            property.choices = std::move(choices);
        }
    }
};

} // namespace

void addUserKind(Level& level) {
    level.userKinds.push_back({.name = freeName(level.userKinds, "thing")});
}

void addUserProperty(UserKind& kind) {
    kind.properties.push_back(
        {.name = freeName(kind.properties, "value"), .initial = 0, .least = -coordinateLimit, .most = coordinateLimit});
}

Settings settingsOfUserKind(const Level& level, std::size_t kind) {
    return KindSettings::ofKind(level.userKinds[kind], kind);
}

Settings settingsOfUserProperty(const Level& level, std::size_t kind, std::size_t property) {
    return KindSettings::ofProperty(level.userKinds[kind].properties[property], kind, property);
}

int dropUnfitValues(Level& level) {
    int dropped = 0;
    for (const UserKind& kind : level.userKinds) {
        changeObjectsOfKind(level, kind.name, [&](Object& object) {
            Record values = object.fields["properties"].record();
            for (const Property& property : kind.properties) {
                if (const Value* value = values.find(property.name); value != nullptr && faultIn(property, *value)) {
                    values.erase(property.name);
                    object.fields.set("properties", values);
                    ++dropped;
                }
            }
        });
    }
    return dropped;
}

} // namespace leapwright
