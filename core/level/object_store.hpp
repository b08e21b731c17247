#pragma once

#include "core/level/object.hpp"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace leapwright {

/// A level's objects by id, in immutable chunks that copies share. A copy costs one pointer for 256 objects.
class ObjectStore {
public:
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// The pointer lasts until this store changes.
    const Object* find(ObjectId id) const;

    /// Adds objects, or replaces those with the same ids. Many at once cost far less than one by one.
    void put(std::vector<Object> objects);
    void put(Object object);
    void erase(std::span<const ObjectId> ids);

    /// In the order of ids.
    template <class Visit>
    void forEach(Visit&& visit) const {
        for (const auto& chunk : chunks_) {
            for (const Object& object : *chunk) {
                visit(object);
            }
        }
    }
    /// By `order`, then by id.
    std::vector<const Object*> inOrder() const;
    /// Above the order of every object here.
    double nextOrder() const { return nextOrder_; }

    /// Calls `visit(old, new)` for each object that differs from `before`; `old` is null for an added one and `new`
    /// for a removed one. Shared chunks are skipped, so the cost follows the size of the edit.
    void forEachChangeSince(const ObjectStore& before,
                            const std::function<void(const Object*, const Object*)>& visit) const;

    bool operator==(const ObjectStore& other) const;

private:
    /// Never empty, sorted by id.
    using Chunk = std::vector<Object>;
    using Chunks = std::vector<std::shared_ptr<const Chunk>>;

    Chunks chunks_;
    std::size_t size_ = 0;
    double nextOrder_ = 0;
};

} // namespace leapwright
