#include "core/geometry/spatial_index.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace leapwright {
namespace {

struct IndexedBox {
    int id;
    Box extent;
};

Box anyIndexBox() {
    const auto within = [](int least, int most) { return 1.0 * *rc::gen::resize(100, rc::gen::inRange(least, most)); };
    const int size = *rc::gen::element(1, 100, 3000, 200000);
    return {within(-3000, 3000), within(-3000, 3000), within(0, size), within(0, size)};
}

RC_GTEST_PROP(SpatialIndex, FindsWhatAPlainScanFindsOnceEach, ()) {
    std::vector<IndexedBox> items;
    items.reserve(60);
    for (int id = 0; id < 60; ++id) {
        items.push_back({id, anyIndexBox()});
    }
    SpatialIndex<IndexedBox> index;
    index.update({}, items);
    index.update(std::span(items).subspan(40), {});
    items.resize(40);

    const Box area = anyIndexBox();
    std::vector<int> found;
    std::vector<int> wanted;
    index.forEach(area, [&](const IndexedBox& item) { found.push_back(item.id); });
    for (const IndexedBox& item : items) {
        if (item.extent.meets(area)) {
            wanted.push_back(item.id);
        }
    }
    std::ranges::sort(found);
    RC_ASSERT(found == wanted);
}

} // namespace
} // namespace leapwright
