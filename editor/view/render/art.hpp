#pragma once

#include <QImage>

#include <boost/unordered/unordered_flat_map.hpp>

#include <memory>
#include <string>
#include <tuple>

class QSvgRenderer;

namespace leapwright::render {

/// A drawing in resources/art.
struct Sprite {
    Sprite(const char* file, QRgb colour = 0) : name(file), accent(colour) {}
    Sprite(std::string_view file, QRgb colour = 0) : name(file), accent(colour) {}

    std::string_view name;
    /// Stands in for the drawing's "currentColor".
    QRgb accent;
};

struct TextStyle {
    int pixelSize = 12;
    bool bold = false;
    QRgb colour = 0xffffffff;
    /// Lines wrap at this many pixels and are centred; with 0 they stay as they are.
    int wrapWidth = 0;
};

/// Makes pixels of drawings and text at the very size at which they are shown, and keeps those made lately.
class Art {
public:
    Art();
    ~Art();

    /// Smaller than asked if that is huge; null if there is no such drawing.
    QImage sprite(const Sprite& sprite, QSize size);
    QImage text(const QString& text, const TextStyle& style);
    /// The image, or a smaller one that looks better than it would at `size`.
    QImage reduced(const QImage& image, QSize size);

private:
    /// What it was made from, by name or by number, and a size.
    using Key = std::tuple<std::string, qint64, int, int>;

    template <class Make>
    QImage cached(Key key, Make&& make);
    QSvgRenderer& drawingOf(const Sprite& sprite);

    boost::unordered_flat_map<std::pair<std::string, QRgb>, std::unique_ptr<QSvgRenderer>> drawings_;
    boost::unordered_flat_map<Key, QImage> recent_;
    boost::unordered_flat_map<Key, QImage> older_;
    qsizetype recentBytes_ = 0;
};

} // namespace leapwright::render
