#include "editor/view/render/batch.hpp"

#include "editor/view/render/colour.hpp"
#include "editor/view/render/outlines.hpp"
#include "editor/view/view_camera.hpp"

#include <QOpenGLContext>

#include <algorithm>

namespace leapwright::render {
namespace {

constexpr const char* vertexShader = R"(
    attribute highp vec4 corner;
    attribute lowp vec4 colour;
    uniform highp vec2 scale;
    varying highp vec2 spot;
    varying lowp vec4 tint;
    void main() {
        spot = vec2(corner.z, 1.0 - corner.w);
        tint = colour.bgra;
        gl_Position = vec4(corner.xy * scale + vec2(-1.0, 1.0), 0.0, 1.0);
    })";

constexpr const char* plainShader = R"(
    varying lowp vec4 tint;
    void main() { gl_FragColor = tint; })";

constexpr const char* texturedShader = R"(
    uniform sampler2D picture;
    varying highp vec2 spot;
    varying lowp vec4 tint;
    void main() { gl_FragColor = texture2D(picture, spot) * tint; })";

/// Below this many pixels, a change of state costs more than it saves.
constexpr double worthOwnCall = 4096;

void linkProgram(QOpenGLShaderProgram& program, const char* fragmentShader) {
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, vertexShader);
    program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragmentShader);
    program.bindAttributeLocation("corner", 0);
    program.bindAttributeLocation("colour", 1);
    program.link();
}

std::vector<Vec2> withoutRepeats(std::span<const Vec2> points, bool closed) {
    const auto coincide = [](Vec2 a, Vec2 b) { return dot(a - b, a - b) < 1e-4; };
    std::vector<Vec2> distinct;
    std::ranges::unique_copy(points, std::back_inserter(distinct), coincide);
    if (closed && distinct.size() > 1 && coincide(distinct.front(), distinct.back())) {
        distinct.pop_back();
    }
    return distinct;
}

/// For each point, the step that moves both of its sides one pixel to the left of their way.
std::vector<Vec2> mitresOf(std::span<const Vec2> points, bool closed) {
    const auto normal = [&](std::size_t side) {
        const Vec2 along = points[(side + 1) % points.size()] - points[side];
        return Vec2{along.y, -along.x} / length(along);
    };
    const std::size_t last = points.size() - 1;
    std::vector<Vec2> mitres(points.size());
    Vec2 before = normal(closed ? last : 0);
    for (std::size_t i = 0; i <= last; ++i) {
        const Vec2 after = closed || i < last ? normal(i) : before;
        const Vec2 middle = (before + after) / 2;
        mitres[i] = middle / std::max(dot(middle, middle), 0.25);
        before = after;
    }
    return mitres;
}

} // namespace

Batch::Batch() : gl_(QOpenGLContext::currentContext()), atlas_(gl_, [this] { flush(); }), white_(atlas_.white()) {
    linkProgram(plainProgram_, plainShader);
    linkProgram(texturedProgram_, texturedShader);
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void Batch::begin(QSize size) {
    size_ = size;
    gl_.glViewport(0, 0, size.width(), size.height());
    gl_.glEnable(GL_SCISSOR_TEST);
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (QOpenGLShaderProgram* program : {&plainProgram_, &texturedProgram_}) {
        program->bind();
        program->setUniformValue("scale", 2.0F / size.width(), -2.0F / size.height());
    }
    buffer_.bind();
    plainProgram_.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, x), 4, sizeof(Vertex));
    plainProgram_.setAttributeBuffer(1, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), 4, sizeof(Vertex));
    gl_.glEnableVertexAttribArray(0);
    gl_.glEnableVertexAttribArray(1);
    clipTo(boxOf(size));
}

void Batch::end() {
    flush();
    state_ = {};
    atlas_.endFrame();
    gl_.glDisable(GL_SCISSOR_TEST);
    // Copies have changed what is read from.
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, QOpenGLContext::currentContext()->defaultFramebufferObject());
}

void Batch::clipTo(const Box& area) {
    flush();
    area_ = sharedPart(onPixels(area), boxOf(size_));
    area_ = hasArea(area_) ? area_ : Box{};
    gl_.glScissor(static_cast<int>(area_.x), size_.height() - static_cast<int>(area_.bottom()),
                  static_cast<int>(area_.width), static_cast<int>(area_.height));
}

void Batch::clear(QRgb colour) {
    flush();
    const QColor opaque(colour);
    gl_.glClearColor(opaque.redF(), opaque.greenF(), opaque.blueF(), 1);
    gl_.glClear(GL_COLOR_BUFFER_BIT);
}

void Batch::flush() {
    if (vertices_.empty()) {
        return;
    }
    if (state_.texture != nullptr) {
        state_.texture->bind(state_.smooth);
    }
    (state_.texture != nullptr ? texturedProgram_ : plainProgram_).bind();
    if (state_.blend) {
        gl_.glEnable(GL_BLEND);
    } else {
        gl_.glDisable(GL_BLEND);
    }
    buffer_.allocate(vertices_.data(), static_cast<int>(vertices_.size() * sizeof(Vertex)));
    gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    vertices_.clear();
}

void Batch::use(const State& state) {
    if (state != state_) {
        flush();
        state_ = state;
    }
}

void Batch::usePlain(double pixels, bool opaque) {
    if (pixels >= worthOwnCall) {
        use({.blend = !opaque});
    } else if (state_.texture != white_.texture) {
        use({});
    }
}

Batch::Vertex Batch::plain(Vec2 point, QRgb premultiplied) const {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(white_.box.x),
            static_cast<float>(white_.box.y), premultiplied};
}

void Batch::addQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
}

void Batch::addTextured(const Quad& quad, const Box& source, QRgb premultiplied) {
    const auto vertex = [&](double across, double down) {
        const Vec2 point = quad.corner + quad.across * across + quad.down * down;
        return Vertex{static_cast<float>(point.x), static_cast<float>(point.y),
                      static_cast<float>(source.x + source.width * across),
                      static_cast<float>(source.y + source.height * down), premultiplied};
    };
    addQuad(vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1));
}

void Batch::fill(const Box& box, QRgb colour) {
    const Box part = sharedPart(box, area_);
    if (hasArea(part)) {
        usePlain(part.width * part.height, qAlpha(colour) == 255);
        addTextured(Quad::of(part), white_.box, qPremultiply(colour));
    }
}

void Batch::fill(std::span<const Vec2> outline, QRgb colour) {
    if (!boundsOf(outline).meets(area_)) {
        return;
    }
    const std::vector<Vec2> points = withoutRepeats(outline, true);
    if (points.size() < 3) {
        return;
    }
    const double twiceArea = twiceAreaOf(points);
    usePlain(std::abs(twiceArea) / 2, false);
    // The edge fades out over one pixel.
    const std::vector<Vec2> mitres = mitresOf(points, true);
    const double outward = twiceArea > 0 ? 0.5 : -0.5;
    const QRgb pixel = qPremultiply(colour);
    const auto inner = [&](std::size_t i) { return plain(points[i] - mitres[i] * outward, pixel); };
    const auto outer = [&](std::size_t i) { return plain(points[i] + mitres[i] * outward, 0); };
    for (const std::size_t corner : triangulate(points)) {
        vertices_.push_back(inner(corner));
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t next = (i + 1) % points.size();
        addQuad(inner(i), outer(i), outer(next), inner(next));
    }
}

void Batch::stroke(std::span<const Vec2> points, bool closed, double width, QRgb colour) {
    const Box near = area_.grown(width + 2);
    if (!boundsOf(points).meets(near)) {
        return;
    }
    const std::vector<Vec2> line = withoutRepeats(points, closed);
    if (line.size() < 2) {
        return;
    }
    usePlain(0, false);
    const std::vector<Vec2> mitres = mitresOf(line, closed);
    const QRgb pixel = qPremultiply(faded(colour, width));
    const double core = std::max(width - 1, 0.0) / 2;
    const std::array<std::pair<double, QRgb>, 4> rails{{{-core - 1, 0}, {-core, pixel}, {core, pixel}, {core + 1, 0}}};
    const auto vertex = [&](std::size_t i, std::size_t rail) {
        return plain(line[i] + mitres[i] * rails[rail].first, rails[rail].second);
    };
    for (std::size_t i = 0; i + (closed ? 0 : 1) < line.size(); ++i) {
        const std::size_t next = (i + 1) % line.size();
        if (Box::between(line[i], line[next]).meets(near)) {
            for (std::size_t rail = 0; rail < 3; rail += core > 0 ? 1 : 2) {
                addQuad(vertex(i, rail), vertex(i, rail + 1), vertex(next, rail + 1), vertex(next, rail));
            }
        }
    }
}

void Batch::fillBelow(std::span<const Vec2> crest, double bottom, QRgb colour) {
    const double lowest = std::min(std::ceil(boundsOf(crest).bottom()) + 1, bottom);
    fill(Box::fromEdges(crest.front().x, lowest, crest.back().x, bottom), colour);
    const QRgb pixel = qPremultiply(colour);
    const auto addBand = [&](const auto& upper, const auto& lower) {
        for (std::size_t i = 1; i < crest.size(); ++i) {
            addQuad(upper(crest[i - 1]), upper(crest[i]), lower(crest[i]), lower(crest[i - 1]));
        }
    };
    const auto onCrest = [&](Vec2 point) { return plain({point.x, std::min(point.y + 0.5, lowest)}, pixel); };
    use({.blend = qAlpha(colour) != 255});
    addBand(onCrest, [&](Vec2 point) { return plain({point.x, lowest}, pixel); });
    use({});
    addBand([&](Vec2 point) { return plain({point.x, point.y - 0.7}, 0); }, onCrest);
}

void Batch::fan(std::span<const Vec2> points, double reach, QRgb centre, QRgb rim) {
    use({});
    const auto vertex = [&](Vec2 point) {
        return plain(point, qPremultiply(mixed(centre, rim, std::min(length(point - points[0]) / reach, 1.0))));
    };
    for (std::size_t i = 2; i < points.size() && reach > 0; ++i) {
        vertices_.insert(vertices_.end(), {vertex(points[0]), vertex(points[i - 1]), vertex(points[i])});
    }
}

void Batch::image(const QImage& image, const Box& source, const Quad& quad, QRgb tint, bool smooth) {
    if (image.isNull() || !quad.bounds().overlaps(area_)) {
        return;
    }
    const Atlas::Place place = atlas_.placeOf(image);
    if (!image.hasAlphaChannel() && tint == noTint && place.texture->size() == image.size() &&
        quad.across == Vec2{source.width, 0} && quad.down == Vec2{0, source.height}) {
        texture(*place.texture, source, quad.bounds(), true);
        return;
    }
    const Vec2 texel{place.box.width / image.width(), place.box.height / image.height()};
    // Filtering is dear and changes nothing where each texel meets one pixel, but small images are better off
    // staying in the batch.
    const bool oneToOne = std::abs(quad.across.x) == source.width && quad.down.y == source.height;
    const bool eitherWill = oneToOne && place.texture == state_.texture && source.width * source.height < worthOwnCall;
    use({place.texture, eitherWill ? state_.smooth : smooth && !oneToOne, true});
    addTextured(quad,
                {place.box.x + source.x * texel.x, place.box.y + source.y * texel.y, source.width * texel.x,
                 source.height * texel.y},
                qPremultiply(tint));
}

void Batch::texture(const Texture& texture, const Box& source, const Box& box, bool opaque) {
    if (!box.overlaps(area_)) {
        return;
    }
    if (opaque && box.size() == source.size()) {
        flush();
        const Box shown = sharedPart(onPixels(box), area_);
        texture.copyToFrame(toRect(shown.moved(source.corner() - onPixels(box).corner())).toRect(),
                            toPoint(shown.corner()).toPoint(), size_.height());
    } else {
        use({&texture, false, !opaque});
        const Box whole = boxOf(texture.size());
        addTextured(
            Quad::of(box),
            {source.x / whole.width, source.y / whole.height, source.width / whole.width, source.height / whole.height},
            noTint);
    }
}

} // namespace leapwright::render
