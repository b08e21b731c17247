#pragma once

#include "core/geometry/box.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

namespace leapwright {

/// Finds the items in an area at a cost that does not grow with their total number.
///
/// A grid in four tiers, so that a huge box fills few cells. Cells are grouped in immutable pages that copies share:
/// a snapshot is cheap and an edit rebuilds only the pages that it touches. An item has an `id` and an `extent` box.
template <class Item>
class SpatialIndex {
public:
    /// Drops the items that have the id of one in `removed` and lie in its pages, then adds `added`.
    template <class Removed = std::span<const Item>, class Added = std::span<const Item>>
    void update(const Removed& removed, const Added& added) {
        std::array<boost::unordered_flat_map<std::uint64_t, PageChange>, tierCount> changes;
        for (const Item& item : removed) {
            forEachPageOf(item, [&](int tier, std::uint64_t key) { changes[tier][key].removed.push_back(item.id); });
        }
        for (const Item& item : added) {
            forEachPageOf(item, [&](int tier, std::uint64_t key) { changes[tier][key].added.push_back(&item); });
        }
        for (int tier = 0; tier < tierCount; ++tier) {
            for (auto& [key, change] : changes[tier]) {
                rebuildPage(tier, key, change);
            }
        }
    }

    /// Calls `visit` once for each item whose extent overlaps or touches `area`, in no promised order.
    template <class Visit>
    void forEach(const Box& area, Visit&& visit) const {
        for (int tier = 0; tier < tierCount; ++tier) {
            if (!tiers_[tier].empty()) {
                visitTier(tier, area, visit);
            }
        }
    }

private:
    static constexpr int tierCount = 4;
    static constexpr int pageShift = 3;
    static constexpr int pageSide = 1 << pageShift;
    static constexpr int mostCellsAnItem = 64;

    /// Columns and rows, both ends included.
    struct Cells {
        int left, top, right, bottom;
        std::int64_t count() const { return std::int64_t{right - left + 1} * (bottom - top + 1); }
        Cells pages() const { return {left >> pageShift, top >> pageShift, right >> pageShift, bottom >> pageShift}; }
        Cells within(std::uint64_t page) const {
            const int x = static_cast<int>(page >> 32) << pageShift;
            const int y = static_cast<int>(page & 0xffffffff) << pageShift;
            return {std::max(left, x), std::max(top, y), std::min(right, x + pageSide - 1),
                    std::min(bottom, y + pageSide - 1)};
        }
    };
    /// An item's place in one cell. It is reported from the first cell that it shares with the query.
    struct Slot {
        std::uint32_t item : 30;
        std::uint32_t firstColumn : 1;
        std::uint32_t firstRow : 1;
    };
    struct Page {
        std::vector<Item> items;
        std::vector<Slot> cellSlots;
        std::array<std::uint32_t, pageSide * pageSide + 1> cellStarts{};
    };
    struct PageChange {
        std::vector<decltype(Item::id)> removed;
        std::vector<const Item*> added;
    };

    static Cells cellsOf(const Box& box, int tier) {
        // The bias makes every coordinate positive, so that truncation rounds down.
        constexpr double bias = 1 << 29;
        const auto cell = [shift = 7 + 4 * tier](double coordinate) {
            return static_cast<int>(std::min(std::max(coordinate + bias, 0.0), 2 * bias)) >> shift;
        };
        return {cell(box.left()), cell(box.top()), cell(box.right()), cell(box.bottom())};
    }
    static std::uint64_t pageKey(int x, int y) {
        return static_cast<std::uint64_t>(x) << 32 | static_cast<unsigned>(y);
    }
    static int cellInPage(int x, int y) { return (y & (pageSide - 1)) << pageShift | (x & (pageSide - 1)); }

    template <class Visit>
    static void forEachCell(const Cells& cells, Visit&& visit) {
        for (int y = cells.top; y <= cells.bottom; ++y) {
            for (int x = cells.left; x <= cells.right; ++x) {
                visit(x, y);
            }
        }
    }

    template <class Visit>
    static void forEachPageOf(const Item& item, Visit&& visit) {
        int tier = 0;
        while (tier + 1 < tierCount && cellsOf(item.extent, tier).count() > mostCellsAnItem) {
            ++tier;
        }
        forEachCell(cellsOf(item.extent, tier).pages(), [&](int x, int y) { visit(tier, pageKey(x, y)); });
    }

    template <class Visit>
    void visitTier(int tier, const Box& area, Visit& visit) const {
        const auto& pages = tiers_[tier];
        const Cells cells = cellsOf(area, tier);
        if (cells.pages().count() >= static_cast<std::int64_t>(pages.size())) {
            for (const auto& [key, page] : pages) {
                visitPage(*page, cells, cells.within(key), area, visit);
            }
            return;
        }
        forEachCell(cells.pages(), [&](int x, int y) {
            if (const auto found = pages.find(pageKey(x, y)); found != pages.end()) {
                visitPage(*found->second, cells, cells.within(found->first), area, visit);
            }
        });
    }

    template <class Visit>
    static void visitPage(const Page& page, const Cells& all, const Cells& here, const Box& area, Visit& visit) {
        forEachCell(here, [&](int x, int y) {
            const int cell = cellInPage(x, y);
            for (std::uint32_t i = page.cellStarts[cell]; i < page.cellStarts[cell + 1]; ++i) {
                const Slot slot = page.cellSlots[i];
                const Item& item = page.items[slot.item];
                if ((slot.firstColumn || x == all.left) && (slot.firstRow || y == all.top) && item.extent.meets(area)) {
                    visit(item);
                }
            }
        });
    }

    void rebuildPage(int tier, std::uint64_t key, PageChange& change) {
        auto page = std::make_shared<Page>();
        if (const auto old = tiers_[tier].find(key); old != tiers_[tier].end()) {
            std::sort(change.removed.begin(), change.removed.end());
            for (const Item& item : old->second->items) {
                if (!std::binary_search(change.removed.begin(), change.removed.end(), item.id)) {
                    page->items.push_back(item);
                }
            }
        }
        page->items.reserve(page->items.size() + change.added.size());
        for (const Item* item : change.added) {
            page->items.push_back(*item);
        }
        if (page->items.empty()) {
            tiers_[tier].erase(key);
            return;
        }
        fillCells(*page, tier, key);
        tiers_[tier][key] = std::move(page);
    }

    static void fillCells(Page& page, int tier, std::uint64_t key) {
        for (const Item& item : page.items) {
            forEachCell(cellsOf(item.extent, tier).within(key),
                        [&](int x, int y) { ++page.cellStarts[cellInPage(x, y) + 1]; });
        }
        std::partial_sum(page.cellStarts.begin(), page.cellStarts.end(), page.cellStarts.begin());
        page.cellSlots.resize(page.cellStarts.back());
        auto next = page.cellStarts;
        for (std::uint32_t i = 0; i < page.items.size(); ++i) {
            const Cells cells = cellsOf(page.items[i].extent, tier);
            forEachCell(cells.within(key), [&](int x, int y) {
                page.cellSlots[next[cellInPage(x, y)]++] = {i & 0x3fffffff, x == cells.left, y == cells.top};
            });
        }
    }

    std::array<boost::unordered_flat_map<std::uint64_t, std::shared_ptr<const Page>>, tierCount> tiers_;
};

} // namespace leapwright
