#include "core/level/object_store.hpp"

#include "core/level/sorted_pairs.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr int idsAChunkShift = 8;

ObjectId chunkKeyOf(ObjectId id) {
    return id >> idsAChunkShift;
}

constexpr auto keyOfChunk = [](const auto& chunk) { return chunkKeyOf(chunk->front().id); };
constexpr auto idOfObject = [](const Object& object) { return object.id; };

} // namespace

const Object* ObjectStore::find(ObjectId id) const {
    const auto chunk = std::ranges::lower_bound(chunks_, chunkKeyOf(id), {}, keyOfChunk);
    if (chunk == chunks_.end()) {
        return nullptr;
    }
    const auto found = std::ranges::lower_bound(**chunk, id, {}, &Object::id);
    return found != (*chunk)->end() && found->id == id ? &*found : nullptr;
}

void ObjectStore::put(std::vector<Object> objects) {
    if (!std::ranges::is_sorted(objects, {}, &Object::id)) {
        std::ranges::stable_sort(objects, {}, &Object::id);
    }
    std::vector<std::shared_ptr<Chunk>> incoming;
    for (auto first = objects.begin(); first != objects.end();) {
        const auto last = std::find_if(first, objects.end(), [key = chunkKeyOf(first->id)](const Object& object) {
            return chunkKeyOf(object.id) != key;
        });
        Chunk& chunk = *incoming.emplace_back(std::make_shared<Chunk>());
        chunk.reserve(last - first);
        for (; first != last; ++first) {
            nextOrder_ = std::max(nextOrder_, first->order + 1);
            if (!chunk.empty() && chunk.back().id == first->id) {
                chunk.pop_back();
            }
            chunk.push_back(std::move(*first));
        }
    }

    Chunks merged;
    size_ = 0;
    forEachPairByKey(chunks_, incoming, keyOfChunk, [&](const auto* old, const auto* added) {
        if (old != nullptr && added != nullptr && !std::ranges::includes(**added, **old, {}, idOfObject, idOfObject)) {
            auto both = std::make_shared<Chunk>();
            both->reserve(std::max((*old)->size(), (*added)->size()));
            forEachPairByKey(**old, **added, idOfObject, [&](const Object* kept, Object* replacement) {
                both->push_back(replacement != nullptr ? std::move(*replacement) : Object(*kept));
            });
            merged.push_back(std::move(both));
        } else if (added != nullptr) {
            merged.push_back(*added);
        } else {
            merged.push_back(*old);
        }
        size_ += merged.back()->size();
    });
    chunks_ = std::move(merged);
}

void ObjectStore::put(Object object) {
    std::vector<Object> one;
    one.push_back(std::move(object));
    put(std::move(one));
}

void ObjectStore::erase(std::span<const ObjectId> ids) {
    std::vector<ObjectId> doomed(ids.begin(), ids.end());
    std::ranges::sort(doomed);
    for (auto& chunk : chunks_) {
        const auto [first, last] = std::ranges::equal_range(doomed, keyOfChunk(chunk), {}, chunkKeyOf);
        if (first == last) {
            continue;
        }
        auto kept = std::make_shared<Chunk>();
        for (const Object& object : *chunk) {
            if (!std::binary_search(first, last, object.id)) {
                kept->push_back(object);
            }
        }
        size_ -= chunk->size() - kept->size();
        chunk = std::move(kept);
    }
    std::erase_if(chunks_, [](const auto& chunk) { return chunk->empty(); });
}

std::vector<const Object*> ObjectStore::inOrder() const {
    std::vector<const Object*> ordered;
    ordered.reserve(size_);
    forEach([&](const Object& object) { ordered.push_back(&object); });
    if (!std::ranges::is_sorted(ordered, {}, &Object::order)) {
        std::ranges::stable_sort(ordered, {}, &Object::order);
    }
    return ordered;
}

void ObjectStore::forEachChangeSince(const ObjectStore& before,
                                     const std::function<void(const Object*, const Object*)>& visit) const {
    static const Chunk none;
    forEachPairByKey(before.chunks_, chunks_, keyOfChunk, [&](const auto* oldChunk, const auto* newChunk) {
        const Chunk& oldObjects = oldChunk != nullptr ? **oldChunk : none;
        const Chunk& newObjects = newChunk != nullptr ? **newChunk : none;
        if (&oldObjects == &newObjects) {
            return;
        }
        forEachPairByKey(oldObjects, newObjects, idOfObject, [&](const Object* old, const Object* now) {
            if (old == nullptr || now == nullptr || *old != *now) {
                visit(old, now);
            }
        });
    });
}

bool ObjectStore::operator==(const ObjectStore& other) const {
    return std::ranges::equal(chunks_, other.chunks_, [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

} // namespace leapwright
