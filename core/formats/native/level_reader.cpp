#include "core/elements/kind.hpp"
#include "core/formats/image_warnings.hpp"
#include "core/formats/native/header.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/level_keys.hpp"
#include "core/formats/native/object_keys.hpp"
#include "core/formats/native/slips.hpp"
#include "core/formats/native/tuning_keys.hpp"

#include <fmt/format.h>

#include <bitset>

namespace leapwright {
namespace {

constexpr std::string_view duplicateIdCause = "two objects have the id";

/// Gives each object a layer that exists, making those that the file only mentions.
class LayerFinder {
public:
    LayerFinder(std::vector<Layer>& layers, std::span<const Object> objects) : layers_(layers) {
        for (const Layer& layer : layers) {
            exists_.set(layer.id);
            idsByName_.emplace(layer.name, layer.id);
        }
        const auto first = std::ranges::find(layers, LayerType::Objects, &Layer::type);
        const bool zeroWillDo = std::ranges::any_of(
            layers, [](const Layer& layer) { return layer.id == 0 && layer.type == LayerType::Objects; });
        usual_ = zeroWillDo ? 0 : first != layers.end() ? first->id : named(Layer().name, true);
        for (const Object& object : objects) {
            if (object.layer != unstatedLayer && !exists_[object.layer]) {
                add(object.layer, fmt::format("Layer {}", object.layer));
            }
        }
    }

    /// False if there is no id left for a new layer.
    bool settle(Object& object) {
        if (const Value* name = object.fields.find("layer")) {
            object.layer = named(name->text(), false);
            object.fields.erase("layer");
        } else if (object.layer == unstatedLayer) {
            object.layer = usual_;
        }
        return object.layer != unstatedLayer;
    }

private:
    LayerId named(const std::string& name, bool afresh) {
        if (const auto found = idsByName_.find(name); found != idsByName_.end() && !afresh) {
            return found->second;
        }
        for (LayerId id = 0; id <= highestLayerId; ++id) {
            if (!exists_[id]) {
                add(id, name);
                return id;
            }
        }
        return unstatedLayer;
    }

    void add(LayerId id, const std::string& name) {
        layers_.push_back({.id = id, .name = name});
        exists_.set(id);
        idsByName_.emplace(name, id);
    }

    std::vector<Layer>& layers_;
    std::bitset<highestLayerId + 1> exists_;
    std::map<std::string, LayerId> idsByName_;
    LayerId usual_ = 0;
};

/// Those that have the id of an earlier one, in the order of the file.
std::vector<Object*> repeatingIds(std::vector<Object>& objects) {
    std::vector<Object*> repeating;
    if (std::ranges::adjacent_find(objects, std::greater_equal(), &Object::id) == objects.end()) {
        return repeating;
    }
    std::vector<std::pair<ObjectId, Object*>> byId;
    for (Object& object : objects) {
        byId.emplace_back(object.id, &object);
    }
    std::ranges::sort(byId);
    for (std::size_t i = 1; i < byId.size(); ++i) {
        if (byId[i].first == byId[i - 1].first) {
            repeating.push_back(byId[i].second);
        }
    }
    std::ranges::sort(repeating);
    return repeating;
}

std::optional<Fault> adoptObjects(std::vector<Object> objects, const LoadOptions& options, LoadedLevel& loaded) {
    Level& level = loaded.level;
    LayerFinder layers(level.layers, objects);
    for (Object& object : objects) {
        if (!layers.settle(object)) {
            return Fault{pathTo(object, "layer"),
                         fmt::format("there are more layers than the limit of {}", highestLayerId + 1)};
        }
        level.nextId = std::max(level.nextId, object.id + 1);
    }
    const std::vector<Object*> repeating = repeatingIds(objects);
    for (Object* object : repeating) {
        if (!options.renumberDuplicates || level.nextId > highestObjectId) {
            return Fault{pathTo(*object, "id"),
                         fmt::format("{} {}, as can happen in a merge; the editor can renumber them", duplicateIdCause,
                                     object->id)};
        }
        object->id = level.nextId++;
    }
    if (!repeating.empty()) {
        loaded.warnings.push_back(fmt::format(
            "objects that repeated an id got new ones ({} in all); links still lead to the first with each id",
            repeating.size()));
    }
    level.objects.put(std::move(objects));
    return std::nullopt;
}

std::optional<Fault> faultInObjects(const Level& level) {
    std::optional<Fault> fault;
    level.objects.forEach([&](const Object& object) {
        if (auto cause = fault ? std::nullopt : faultInFields(level, object)) {
            fault = Fault{pathTo(object), std::move(*cause)};
        }
    });
    return fault;
}

std::optional<Fault> readLevelKeys(const Record& document, const std::filesystem::path& file, Level& level) {
    level.layers.clear();
    return readMapped(document, [&](Mapping& keys) {
        Value readElsewhere;
        for (const auto* name : {"format", "version", "tuning", "objects"}) {
            keys.unchecked(name, readElsewhere);
        }
        if (document["bounds"].isNull()) {
            keys.refuse({}, "\"bounds\" is missing");
        }
        if (const Value& left = document["objects"]; !left.isNull() && left != List()) {
            keys.refuse({"objects"}, "\"objects\" must be a list of records in braces");
        }
        keys.text("name", level.name);
        keys.whole("next_id", level.nextId, 1, 0, highestObjectId + 1);
        mapLevel(keys, level, file);
        keys.rest(level.extra);
    });
}

bool isListOfObjects(std::span<const std::string> keys) {
    return keys.size() == 1 && keys.front() == "objects";
}

/// Counting is far quicker than making the objects, and is only worth it in a file that takes long to read.
bool mayHoldTooManyObjects(std::string_view bytes) {
    constexpr std::size_t shortestObject = 30;
    return bytes.size() > shortestObject * limits::objects &&
           std::cmp_greater(std::ranges::count(bytes, '{'), limits::objects);
}

Result<LoadedLevel> readLevelText(std::string bytes, const std::filesystem::path& file, const LoadOptions& options,
                                  Company company) {
    ObjectReader reader(bytes.size());
    const bool countsFirst = mayHoldTooManyObjects(bytes);
    const JsonText text(std::move(bytes), file);
    if (countsFirst &&
        bulkyListSize(text.outline(isListOfObjects).value_or(Value()).record()["objects"]) > limits::objects) {
        return failure(file, "", tooManyObjects());
    }
    const auto document = parseOwnFile(text, "level", reader.sink());
    if (!document) {
        return std::unexpected(document.error());
    }
    LoadedLevel loaded;
    auto fault = readLevelKeys(document->record(), file, loaded.level);
    fault = fault ? fault : reader.fault;
    fault = fault ? fault : readLevelTuning(document->record()["tuning"], file, company, options, loaded);
    fault = fault ? fault : adoptObjects(std::move(reader.objects), options, loaded);
    fault = fault || company == Company::Alone ? fault : faultInObjects(loaded.level);
    if (fault) {
        return std::unexpected(text.errorAt(fault->path, fault->cause));
    }
    if (company == Company::AmongFiles) {
        warnOfImages(loaded);
        warnOfSlips(loaded);
        if (text.hasComments()) {
            loaded.warnings.emplace_back("saving does not keep comments; a key of your own, such as \"note\", is kept");
        }
    }
    return loaded;
}

} // namespace

Result<LoadedLevel> readLevelFile(const std::filesystem::path& file, const LoadOptions& options) {
    return readFile(file).and_then([&](std::string bytes) { return readLevelBytes(std::move(bytes), file, options); });
}

Result<LoadedLevel> readLevelBytes(std::string bytes, const std::filesystem::path& file, const LoadOptions& options) {
    return readLevelText(std::move(bytes), file, options, Company::AmongFiles);
}

Result<Level> levelFromText(std::string text) {
    return readLevelText(std::move(text), {}, {}, Company::Alone).transform([](LoadedLevel loaded) {
        return std::move(loaded.level);
    });
}

bool isDuplicateId(const FileError& error) {
    return error.cause.starts_with(duplicateIdCause);
}

bool isBrokenTuningLink(const FileError& error) {
    return error.cause.starts_with(brokenLinkCause);
}

} // namespace leapwright
