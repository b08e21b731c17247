#include "editor/view/render/chunk_cache.hpp"

#include "editor/view/view_camera.hpp"

namespace leapwright::render {
namespace {

constexpr int chunkPixels = 256;
constexpr int blockPixels = 32;
/// Beyond this factor, a stretched picture is too coarse or has too many squares.
constexpr double mostStretch = 2.5;

constexpr Box wholeChunk{0, 0, chunkPixels, chunkPixels};

/// `projection` leads from the level to one square.
void markStale(std::optional<Box>& stale, const Damage& damage, const Projection& projection) {
    if (damage.everywhere) {
        stale = wholeChunk;
        return;
    }
    const auto down = [](double pixels) { return std::floor(pixels / blockPixels) * blockPixels; };
    for (const Box& box : damage.boxes) {
        if (const Box part = sharedPart(projection(box).grown(2), wholeChunk); hasArea(part)) {
            const Box blocks = Box::fromEdges(down(part.x), down(part.y), -down(-part.right()), -down(-part.bottom()));
            stale = stale.value_or(blocks).united(blocks);
        }
    }
}

Box pixelsOf(Cell place) {
    return {1.0 * place.x * chunkPixels, 1.0 * place.y * chunkPixels, chunkPixels, chunkPixels};
}

Box areaOf(Cell place, double scale) {
    return Projection{scale, {}}.inverse(pixelsOf(place));
}

std::vector<Cell> placesIn(const Box& area, double scale) {
    const auto placeOf = [scale](double coordinate, double inward) {
        return static_cast<int>(std::floor((coordinate * scale + inward) / chunkPixels));
    };
    std::vector<Cell> places;
    for (int y = placeOf(area.y, 0.25); y <= placeOf(area.bottom(), -0.25); ++y) {
        for (int x = placeOf(area.x, 0.25); x <= placeOf(area.right(), -0.25); ++x) {
            places.push_back({x, y});
        }
    }
    return places;
}

} // namespace

ChunkCache::Cover ChunkCache::coverOfBlock(const QImage& image, int left, int top) {
    QRgb any = 0;
    QRgb all = ~QRgb{0};
    for (int y = top; y < top + blockPixels; ++y) {
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)) + left, blockPixels)) {
            any |= pixel;
            all &= pixel;
        }
    }
    return any == 0 ? Cover::None : qAlpha(all) == 255 ? Cover::All : Cover::Some;
}

std::vector<ChunkCache::Part> ChunkCache::partsOf(const Covers& covers) {
    static_assert(blocksAcross * blockPixels == chunkPixels);
    std::vector<Part> parts;
    for (int y = 0; y < chunkPixels; y += blockPixels) {
        Cover before = Cover::None;
        for (int x = 0; x < chunkPixels; x += blockPixels) {
            const Cover cover = covers[y / blockPixels][x / blockPixels];
            if (cover != Cover::None && cover == before) {
                parts.back().box.width += blockPixels;
            } else if (cover != Cover::None) {
                parts.push_back({{1.0 * x, 1.0 * y, blockPixels, blockPixels}, cover == Cover::All});
            }
            before = cover;
        }
        if (const auto last = parts.rbegin(); parts.size() > 1 && last[0].box.width == chunkPixels &&
                                              last[1].box.width == chunkPixels && last[0].opaque == last[1].opaque &&
                                              last[1].box.bottom() == last[0].box.y) {
            last[1].box.height += blockPixels;
            parts.pop_back();
        }
    }
    return parts;
}

void ChunkCache::forget(const Damage& edits, const Damage& progress, bool clockMoved) {
    for (Sheet* sheet : {&shown_, &next_}) {
        for (auto& [place, chunk] : sheet->chunks) {
            const Projection projection{sheet->scale, pixelsOf(place).corner()};
            markStale(chunk.stale, edits, projection);
            if (chunk.dependence.onProgress) {
                markStale(chunk.stale, progress, projection);
            }
            if (chunk.dependence.onClock && clockMoved) {
                chunk.stale = wholeChunk;
            }
        }
    }
}

void ChunkCache::paintChunk(Batch& batch, Sheet& sheet, Cell place, const Paint& paint) {
    Chunk& chunk = sheet.chunks[place];
    const std::optional<Box> stale = std::exchange(chunk.stale, std::nullopt);
    const QRect part = toRect(chunk.texture && stale ? *stale : wholeChunk).toRect();
    if (scratch_.size() != part.size()) {
        scratch_ = transparentImage(part.size());
    }
    {
        ImageTarget target(scratch_);
        const Dependence painted = paint(target, {sheet.scale, pixelsOf(place).corner() + toVec(part.topLeft())});
        const Dependence rest = target.area() == wholeChunk ? Dependence{} : chunk.dependence;
        chunk.dependence = {painted.onClock || rest.onClock, painted.onProgress || rest.onProgress};
        if (!target.touched() && !chunk.texture) {
            return;
        }
    }
    for (int y = 0; y < part.height(); y += blockPixels) {
        for (int x = 0; x < part.width(); x += blockPixels) {
            chunk.covers[(part.y() + y) / blockPixels][(part.x() + x) / blockPixels] = coverOfBlock(scratch_, x, y);
        }
    }
    chunk.parts = partsOf(chunk.covers);
    if (!chunk.texture) {
        chunk.texture = std::make_unique<Texture>(batch.gl(), scratch_.size());
    }
    chunk.texture->put(scratch_, part.topLeft());
    scratch_.fill(0);
}

bool ChunkCache::complete(Batch& batch, Sheet& sheet, const Box& area, const Paint& paint,
                          const QDeadlineTimer& deadline) {
    bool paintedAny = false;
    for (const Cell place : placesIn(area, sheet.scale)) {
        if (const auto found = sheet.chunks.find(place); found == sheet.chunks.end() || found->second.stale) {
            if (paintedAny && deadline.hasExpired()) {
                return false;
            }
            paintChunk(batch, sheet, place, paint);
            paintedAny = true;
        }
    }
    return true;
}

void ChunkCache::catchUpWithZoom(Batch& batch, const Projection& projection, const Paint& paint,
                                 const QDeadlineTimer& deadline) {
    const auto isNear = [&](const Sheet& sheet) {
        return sheet.scale < projection.scale * mostStretch && projection.scale < sheet.scale * mostStretch;
    };
    // A sheet once begun is finished even though the zoom goes on, or none would ever be.
    if (!isNear(next_) || deadline.isForever()) {
        next_ = {projection.scale};
    }
    if (!isNear(shown_) || shown_.chunks.empty() ||
        complete(batch, next_, projection.inverse(batch.area()), paint, deadline)) {
        shown_ = std::exchange(next_, {});
    }
}

bool ChunkCache::draw(Batch& batch, const Projection& projection, const Paint& paint, const QDeadlineTimer& deadline) {
    batch.flush();
    if (shown_.scale == projection.scale) {
        next_ = {};
    } else {
        catchUpWithZoom(batch, projection, paint, deadline);
    }
    const bool sharp = shown_.scale == projection.scale;
    const Box area = projection.inverse(batch.area());
    complete(batch, shown_, area, paint, QDeadlineTimer::Forever);

    const double chunkSide = chunkPixels / shown_.scale;
    if (const Vec2 way = area.corner() - std::exchange(lastArea_, area).corner(); sharp && way != Vec2{}) {
        // Those that panning is about to reveal are spread over the frames before.
        if (!deadline.hasExpired() && !deadline.isForever()) {
            complete(batch, shown_, area.moved(way * (chunkSide / length(way))), paint, QDeadlineTimer(0));
        }
    }
    std::erase_if(shown_.chunks, [&](const auto& entry) {
        return !areaOf(entry.first, shown_.scale).overlaps(area.grown(chunkSide));
    });

    const Projection stretch{projection.scale / shown_.scale, projection.origin};
    for (const bool opaque : {true, false}) {
        for (const auto& [place, chunk] : shown_.chunks) {
            for (const Part& part : chunk.parts) {
                if (part.opaque == opaque) {
                    batch.texture(*chunk.texture, part.box, stretch(part.box.moved(pixelsOf(place).corner())), opaque);
                }
            }
        }
    }
    batch.flush();
    return sharp;
}

} // namespace leapwright::render
