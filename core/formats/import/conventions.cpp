#include "core/formats/import/conventions.hpp"

#include <algorithm>
#include <array>

namespace leapwright {
namespace {

using Sense = Convention::Sense;

constexpr std::array conventionTable{
    Convention{MapRole::Decoration, Sense::Sure,
               "no collide,no collision,non collid,non solid,not solid,enemy,enemies,monster,mob,npc,patrol,camera"},
    Convention{MapRole::Decoration, Sense::AsProperty, "sensor"},
    Convention{MapRole::Hazard, Sense::Sure,
               "hazard,spike,lethal,deadly,kill,killer,death,danger,lava,acid,saw,damage,hurt,trap,don t touch,"
               "do not touch"},
    Convention{MapRole::OneWay, Sense::Sure,
               "one way,jump through,jump thru,pass through,drop through,semi solid,shelf"},
    Convention{MapRole::OneWay, Sense::AsProperty, "floating"},
    Convention{MapRole::Ladder, Sense::Sure, "ladder,climbable"},
    Convention{MapRole::Checkpoint, Sense::Sure, "check point"},
    Convention{MapRole::Spring, Sense::Sure, "spring,bounce pad,jump pad,trampoline"},
    Convention{MapRole::Pickup, Sense::Sure,
               "coin,diamond,gem,treasure,fruit,star,item,pick up,collectible,collectable"},
    Convention{MapRole::Goal, Sense::Sure, "goal,exit,finish,flag,win,worlds end,level end,next level"},
    Convention{MapRole::Goal, Sense::Likely, "door"},
    Convention{MapRole::Decoration, Sense::Sure, "trigger,sensor"},
    Convention{MapRole::Slope, Sense::Sure, "slope,ramp"},
    Convention{MapRole::Solid, Sense::Sure, "solid,collision,colision,kollision,collid,blocked,blocking,impassable"},
    Convention{MapRole::Solid, Sense::AsProperty, "static"},
    Convention{MapRole::Start, Sense::Sure, "player,hero"},
    Convention{MapRole::Start, Sense::Likely, "start,spawn"},
    Convention{MapRole::Decoration, Sense::Background,
               "background,backdrop,bg,back,behind,parallax,decor,deco,scenery,prop,detail,shadow,shading,art"},
    Convention{MapRole::Water, Sense::Sure, "water"},
    Convention{MapRole::Solid, Sense::Platform, "platform,ledge"},
    Convention{MapRole::Decoration, Sense::Foreground, "fore ground,fg,front,overlay"},
    Convention{MapRole::Solid, Sense::Likely, "ground,terrain,wall,floor,ceiling,block,brick,pipe,obstacle,main,level"},
    Convention{MapRole::Decoration, Sense::Background, "sky,cloud"},
};

/// What follows the phrase at the beginning of the words, whichever of its spaces they leave out.
std::optional<std::string_view> restAfter(std::string_view phrase, std::string_view words) {
    for (const char letter : phrase) {
        if (words.starts_with(letter)) {
            words.remove_prefix(1);
        } else if (letter != ' ') {
            return std::nullopt;
        }
    }
    return words;
}

/// Names are often run together, as in "groundlayer". But a short phrase begins too many other words.
bool mayEndBefore(std::string_view phrase, std::string_view rest) {
    constexpr std::size_t tellingLength = 5;
    rest.remove_prefix(rest.starts_with('s') ? 1 : 0);
    return phrase.size() >= tellingLength ||
           std::ranges::any_of(std::array{" ", "layer", "tile", "zone", "area"},
                               [&](const char* end) { return rest.starts_with(end); });
}

bool holdsPhraseOf(std::string_view words, std::string_view phrases) {
    while (!phrases.empty()) {
        const std::string_view phrase = phrases.substr(0, phrases.find(','));
        phrases.remove_prefix(std::min(phrase.size() + 1, phrases.size()));
        for (std::size_t space = 0; space != std::string_view::npos; space = words.find(' ', space + 1)) {
            if (const auto rest = restAfter(phrase, words.substr(space + 1)); rest && mayEndBefore(phrase, *rest)) {
                return true;
            }
        }
    }
    return false;
}

/// "Crate 12" and "Crate13" are both a "Crate".
std::string_view withoutSerialNumber(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789 _-#.");
    return name.substr(0, last + 1);
}

bool saysNo(const Value& value) {
    const std::string words = wordsOf(value.text());
    return value == Value(false) || value == Value(0) || value.text() == "0" || words == " false " || words == " no " ||
           words == " none ";
}

bool isSwitchedOn(const Value& value, bool onlyFlags) {
    const std::string words = wordsOf(value.text());
    if (value.flag() || value.isRecord() || words == " true " || words == " yes ") {
        return true;
    }
    return !onlyFlags && !saysNo(value) && (value.isNumber() || !value.text().empty());
}

/// Whether the value is what counts, as in bodyType=static.
bool namesASort(std::string_view property) {
    return holdsPhraseOf(wordsOf(property), "type,kind,class,role,tag,body,collision");
}

} // namespace

std::span<const Convention> conventions() {
    return conventionTable;
}

std::string wordsOf(std::string_view text) {
    constexpr std::size_t longestName = 200;
    text = text.substr(0, longestName);
    const auto isLower = [&](std::size_t at) { return at < text.size() && text[at] >= 'a' && text[at] <= 'z'; };
    std::string words = " ";
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const bool isUpper = at < text.size() && text[at] >= 'A' && text[at] <= 'Z';
        const bool beginsWord = isUpper && at > 0 && (isLower(at - 1) || isLower(at + 1));
        if ((beginsWord || (!isUpper && !isLower(at))) && words.back() != ' ') {
            words += ' ';
        }
        if (isUpper || isLower(at)) {
            words += isUpper ? static_cast<char>(text[at] - 'A' + 'a') : text[at];
        }
    }
    return words;
}

const Convention* ClueReader::conventionFor(std::string_view text, bool isProperty) {
    if (text.empty()) {
        return nullptr;
    }
    const auto [known, isNew] = known_[isProperty ? 1 : 0].try_emplace(std::string(text), nullptr);
    if (isNew) {
        const std::string words = wordsOf(text);
        const auto* found = std::ranges::find_if(conventionTable, [&](const Convention& row) {
            return (isProperty || row.sense != Sense::AsProperty) && holdsPhraseOf(words, row.words);
        });
        known->second = found == conventionTable.end() ? nullptr : found;
    }
    return known->second;
}

Marking ClueReader::ofProperties(const Record& properties, bool onlyFlags) {
    Marking best;
    for (const auto& [name, value] : properties) {
        Marking marking{name, conventionFor(name, true), true};
        // Some engines only ask whether a property is there. Among others, a blank one was more likely left unset.
        const bool isBareMark = !onlyFlags && properties.size() == 1 && value == Value("");
        if (const Convention* ofValue = conventionFor(value.text(), true); ofValue != nullptr && namesASort(name)) {
            marking = {name + ":" + value.text(), ofValue, true};
        } else if ((marking.convention == nullptr && !value.flag()) ||
                   !(isBareMark || isSwitchedOn(value, onlyFlags))) {
            continue;
        }
        const bool isSurer =
            marking.convention != nullptr && (best.convention == nullptr || marking.convention < best.convention);
        if (isSurer || best.mark.empty()) {
            best = std::move(marking);
        }
    }
    return best;
}

Marking ClueReader::markingOf(const Clues& clues, bool onlyFlags) {
    const std::string_view name = withoutSerialNumber(clues.name);
    Marking byProperty = ofProperties(clues.properties, onlyFlags);
    const auto byWord = [&](std::string_view word) { return Marking{std::string(word), conventionFor(word, false)}; };
    // What a thing is (a coin, spikes) counts for more than that it also collides.
    const std::array markings{byWord(clues.type), onlyFlags ? byWord(name) : byProperty,
                              onlyFlags ? byProperty : byWord(name), byWord(clues.source)};
    const bool collidesByProperty = byProperty.says(MapRole::Solid);
    for (const Marking& marking : markings) {
        const bool isScenery = marking.is(Sense::Background) || marking.is(Sense::Foreground);
        if (marking.convention != nullptr && !marking.says(MapRole::Solid) && !(isScenery && collidesByProperty)) {
            return marking;
        }
    }
    if (collidesByProperty) {
        return byProperty;
    }
    const auto* found = std::ranges::find_if(markings, &Marking::convention);
    if (found == markings.end()) {
        found = std::ranges::find_if(markings, [](const Marking& marking) { return !marking.mark.empty(); });
    }
    return found == markings.end() ? Marking() : *found;
}

Marking ClueReader::unlessPassable(Marking marking, const Record& properties) {
    if (marking.convention != nullptr && (!marking.says(MapRole::Solid) || marking.byProperty)) {
        return marking;
    }
    for (const auto& [name, value] : properties) {
        const Marking property{name, conventionFor(name, true)};
        if (property.says(MapRole::Solid) && property.is(Sense::Sure) && !value.isNumber() && saysNo(value)) {
            return {.mark = name + ":false", .byProperty = true, .isPassable = true};
        }
    }
    return marking;
}

Marking ClueReader::ofLayer(const Clues& clues, bool scrollsApart) {
    Marking marking = unlessPassable(ofTiles(clues), clues.properties);
    if (scrollsApart && !(marking.says(MapRole::Solid) && marking.is(Sense::Sure))) {
        marking.convention = conventionFor("parallax", false);
    }
    return marking;
}

Marking ClueReader::ofObject(const Clues& clues) {
    if (!std::ranges::all_of(clues.properties, &Value::isNumber, &Field::value)) {
        return unlessPassable(markingOf(clues, true), clues.properties);
    }
    if (const auto words = std::tuple(clues.type, withoutSerialNumber(clues.name), clues.source); words != lastWords_) {
        lastWords_ = words;
        lastMarking_ = markingOf(clues, true);
    }
    return lastMarking_;
}

Marking ClueReader::ofTiles(const Clues& clues) {
    return markingOf(clues, false);
}

} // namespace leapwright
