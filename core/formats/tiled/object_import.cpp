#include "core/formats/tiled/object_import.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/native/object_keys.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_kind.hpp"
#include "core/formats/tiled/object_shape.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

constexpr ObjectId noIdYet = -1;
constexpr std::size_t mostMadeUpKinds = 256;

/// The keys that an instance spells out although its template says the same.
List keysRepeatedFrom(const Record& base, const Record& own) {
    List names;
    for (const Field& field : own) {
        if (field.name != "properties" && base[field.name] == field.value) {
            names.emplace_back(field.name);
        }
    }
    return names;
}

/// A negative size mirrors the tile.
Tile shownTileOf(const Record& keys) {
    const Tile tile = tileIn(keys);
    const Vec2 size = tile.empty() ? Vec2() : pairOf(keys, "width", "height");
    return {tile.bits ^ (size.x < 0 ? Tile::flipX : 0) ^ (size.y < 0 ? Tile::flipY : 0)};
}

void addPlainFields(Record& fields, const Record& keys, Tile tile) {
    if (const Value& name = keys["name"]; !name.text().empty()) {
        fields.set("name", name);
    }
    if (!tile.empty()) {
        fields.set("tile", tile.bits);
    }
    if (const Value& rotation = keys["rotation"]; rotation.number() != 0) {
        fields.set("rotation", rotation);
    }
    if (!keys["visible"].flag(true)) {
        fields.set("hidden", true);
    }
}

} // namespace

ObjectImport::ObjectImport(Level& level, RoleSurvey& survey)
    : level_(level), survey_(survey), madeHere_(isMadeHere(level)) {}

void ObjectImport::addProperties(Draft& draft, const List& own, const Value& inherited) const {
    const UserKind* kind = level_.findUserKind(draft.object.kind.empty() ? draft.type : draft.object.kind);
    List unusual;
    for (const Value& listed : own) {
        const Record& entry = listed.record();
        const std::string& name = entry["name"].text();
        const Record usual = typedEntry(name, plainValueOf(entry), findUserProperty(kind, name));
        if (findProperty(inherited, name) != nullptr || !std::ranges::is_permutation(entry, usual)) {
            unusual.push_back(listed);
        }
    }
    setUnless(draft.kept, "properties", std::move(unusual), List());
    setUnless(draft.object.fields, "properties", plainProperties(own, plainProperties(inherited.list())), Record());
}

bool ObjectImport::addLikeLast(const Record& keys, const Layer& layer) {
    if (!lastIsBare_ || keys.size() != 6 || drafts_.back().object.layer != layer.id) {
        return false;
    }
    const auto id = wholeNumberIn(keys["id"], 1, INT32_MAX);
    const Vec2 absent{2 * coordinateLimit, 2 * coordinateLimit};
    const Vec2 place = pairOf(keys, "x", "y", absent);
    const Vec2 size = pairOf(keys, "width", "height", absent);
    const Box box{place.x + layer.offset.x, place.y + layer.offset.y, size.x, size.y};
    if (const Value& type = keys["type"]; !id || !isWithinLimits(box) || std::max(place.x, place.y) > coordinateLimit ||
                                          !type.isText() || type.text() != drafts_.back().type) {
        return false;
    }
    Draft& draft = drafts_.emplace_back(drafts_.back());
    draft.object.id = *id;
    draft.object.box = box;
    ++draft.object.order;
    draft.depth = place.y;
    if (draft.subject) {
        survey_.addToObjects(*draft.subject, box);
    }
    return true;
}

std::optional<std::string> ObjectImport::add(const Record& own, const Record* base, const TileKeys& tiles,
                                             const Layer& layer, const Marking& layerMarking) {
    if (addLikeLast(own, layer)) {
        return std::nullopt;
    }
    const Record merged = base != nullptr ? instanceOf(*base, own) : Record();
    const Record& keys = base != nullptr ? merged : own;
    if (const Value& gid = keys["gid"]; !gid.isNull() && !wholeNumberIn(gid, 0, UINT32_MAX)) {
        return "its gid is not a tile number";
    }
    const Tile tile = shownTileOf(keys);
    Draft& draft =
        drafts_.emplace_back(Draft{.object = {.id = wholeNumberIn(keys["id"], 1, INT32_MAX).value_or(noIdYet),
                                              .box = boxOfKeys(keys, level_, layer.offset),
                                              .layer = layer.id,
                                              .order = static_cast<double>(drafts_.size())},
                                   .kept = without(keys, {"id", "x", "y", "width", "height", "type", "name", "gid",
                                                          "rotation", "visible", "properties"}),
                                   .type = typeIn(keys),
                                   .depth = keys["y"].number()});
    Object& object = draft.object;
    if (!isWithinLimits(object.box)) {
        return fmt::format("its place or size is beyond the limit of {:.0f} pixels", coordinateLimit);
    }
    addPlainFields(object.fields, keys, tile);
    if (base != nullptr) {
        setUnless(draft.kept, "@repeats", keysRepeatedFrom(*base, own), List());
    }

    const SplitProperties properties = splitProperties(own["properties"]);
    const Value& statedKind = properties.ours["kind"];
    const bool typeIsKind =
        madeHere_ && (findKind(draft.type) != nullptr || level_.findUserKind(draft.type) != nullptr);
    object.kind = statedKind.isText() ? statedKind.text() : (typeIsKind ? draft.type : "");
    if (base != nullptr || !tile.empty() || !properties.theirs.empty()) {
        addProperties(draft, properties.theirs,
                      tiles.propertiesUnder(base != nullptr ? (*base)["properties"] : Value(), tile));
    }
    if (!statedKind.isText() && !typeIsKind) {
        const Marking marking = markingOfObject(clues_, keys, tiles.of(tile), object.fields["properties"].record());
        draft.subject = survey_.addObject(layer.name, layerMarking, marking, object.box);
    }
    object.fields = overlaid(std::move(object.fields), without(properties.ours, {"kind", keptKey}));
    lastIsBare_ = object.fields.empty() && draft.kept.empty() && properties.ours.empty();
    return std::nullopt;
}

std::size_t ObjectImport::giveIds() {
    const auto idOf = [](const Draft& draft) { return draft.object.id; };
    std::size_t repeats = 0;
    if (std::ranges::adjacent_find(drafts_, std::greater_equal(), idOf) != drafts_.end()) {
        boost::unordered_flat_set<ObjectId> taken;
        for (Draft& draft : drafts_) {
            if (draft.object.id != noIdYet && !taken.insert(draft.object.id).second) {
                draft.object.id = noIdYet;
                ++repeats;
            }
        }
    }
    for (const Draft& draft : drafts_) {
        level_.nextId = std::max(level_.nextId, draft.object.id + 1);
    }
    for (Draft& draft : drafts_) {
        if (draft.object.id == noIdYet) {
            draft.object.id = level_.nextId++;
        }
    }
    return repeats;
}

void ObjectImport::orderByDepth(std::span<Draft> drafts) {
    Layer& layer = *level_.findLayer(drafts.front().object.layer);
    Record kept = keptIn(layer.extra);
    const bool hasArt =
        std::ranges::any_of(drafts, [](const Draft& draft) { return draft.object.fields.find("tile") != nullptr; });
    if (kept["draworder"].text() == "index" || !hasArt || std::ranges::is_sorted(drafts, {}, &Draft::depth)) {
        return;
    }
    List ids;
    std::vector<Draft*> byDepth;
    for (Draft& draft : drafts) {
        ids.emplace_back(draft.object.id);
        byDepth.push_back(&draft);
    }
    std::ranges::stable_sort(byDepth, {}, &Draft::depth);
    double order = drafts.front().object.order;
    for (Draft* draft : byDepth) {
        draft->object.order = order++;
    }
    kept.set("@order", std::move(ids));
    keep(layer.extra, std::move(kept));
}

void ObjectImport::makeUpKind(Draft& draft) {
    Object& object = draft.object;
    const Vec2 size = object.box.size();
    const bool isTypeWelcome = level_.userKinds.size() < mostMadeUpKinds || level_.findUserKind(draft.type) != nullptr;
    object.kind = plainKindOf(object, draft.kept, isTypeWelcome ? draft.type : "", size);
    if (object.kind == "sign") {
        object.fields.set("text", draft.kept["text"].record()["text"].text());
    } else if (findKind(object.kind) == nullptr) {
        const auto found = std::ranges::find(level_.userKinds, object.kind, &UserKind::name);
        if (found == level_.userKinds.end()) {
            level_.userKinds.push_back(madeUpKind(object.kind, size));
        } else if (found->isPoint && size != Vec2() && isMadeUp(*found)) {
            *found = madeUpKind(object.kind, size);
        }
    }
}

void ObjectImport::chooseKind(Draft& draft) {
    Object& object = draft.object;
    if (draft.subject) {
        Subject& subject = survey_.subjects()[*draft.subject];
        subject.members.push_back(object.id);
        const MapRole role = subject.role;
        object.kind = role == MapRole::Start && start_ ? "" : kindInRole(role, draft.kept, object.box.size());
    }
    if (object.kind.empty()) {
        makeUpKind(draft);
    } else if (object.kind == "start" && !start_) {
        start_ = object.id;
        startIsByRole_ = draft.subject.has_value();
        startHeight_ = object.box.height;
    }
}

OrCause<std::vector<std::string>> ObjectImport::finish() {
    const std::size_t repeats = giveIds();
    for (auto first = drafts_.begin(); first != drafts_.end();) {
        const auto end = std::find_if(first, drafts_.end(),
                                      [&](const Draft& draft) { return draft.object.layer != first->object.layer; });
        orderByDepth({first, end});
        first = end;
    }
    // A start that the map states comes before one that a role would make.
    for (const bool byRole : {false, true}) {
        for (Draft& draft : drafts_) {
            if (draft.subject.has_value() == byRole) {
                chooseKind(draft);
            }
        }
    }

    const bool outlines = hasOwnArt(level_);
    std::vector<Object> objects;
    objects.reserve(drafts_.size());
    for (Draft& draft : drafts_) {
        Object& object = objects.emplace_back(std::move(draft.object));
        if (outlines && draft.subject && isMereShape(object)) {
            object.fields.set("outline", true);
        }
        if (draft.subject && object.kind == "slope") {
            draft.kept.set("@size", listOf(object.box.size()));
        }
        fitToKind(object, draft.kept, level_);
        if (draft.type != object.kind) {
            draft.kept.set("type", draft.type);
        }
        keep(object.fields, std::move(draft.kept));
    }
    drafts_ = {};
    level_.objects.put(std::move(objects));

    std::optional<std::string> fault;
    level_.objects.forEach([&](const Object& object) {
        if (!fault && !isWithinLimits(object.box)) {
            fault = fmt::format("{} lies beyond the limit of {:.0f} pixels", describe(object), coordinateLimit);
        } else if (!fault && !object.fields.empty()) {
            fault = faultInFields(level_, object);
        }
    });
    if (fault) {
        return std::unexpected(*fault);
    }
    std::vector<std::string> warnings;
    if (repeats > 0) {
        warnings.push_back(fmt::format("objects that repeated an id got new ones ({} in all)", repeats));
    }
    return warnings;
}

} // namespace leapwright
