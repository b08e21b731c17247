#include "editor/view/render/art.hpp"

#include "editor/view/render/image_target.hpp"

#include <QFile>
#include <QFontMetrics>
#include <QSvgRenderer>

namespace leapwright::render {
namespace {

constexpr int largestSprite = 2048;
constexpr qsizetype generationBytes = 24 << 20;
constexpr qsizetype longestText = 1000;
/// Reducing a larger image anew for each zoom would stall a frame, so it goes by halves.
constexpr qint64 mostPixelsForExactSize = 256 * 256;

} // namespace

Art::Art() = default;
Art::~Art() = default;

template <class Make>
QImage Art::cached(Key key, Make&& make) {
    if (const auto found = recent_.find(key); found != recent_.end()) {
        return found->second;
    }
    const auto kept = older_.find(key);
    QImage image = kept != older_.end() ? kept->second : make();
    if (recentBytes_ > generationBytes) {
        older_ = std::exchange(recent_, {});
        recentBytes_ = 0;
    }
    recentBytes_ += image.sizeInBytes() + 256;
    recent_.emplace(std::move(key), image);
    return image;
}

QSvgRenderer& Art::drawingOf(const Sprite& sprite) {
    auto& drawing = drawings_[{std::string(sprite.name), sprite.accent}];
    if (!drawing) {
        drawing = std::make_unique<QSvgRenderer>();
        QFile file(":/art/" + QString::fromStdString(std::string(sprite.name)) + ".svg");
        if (file.open(QIODevice::ReadOnly)) {
            drawing->load(file.readAll().replace("currentColor", QColor(sprite.accent).name().toLatin1()));
        }
    }
    return *drawing;
}

QImage Art::sprite(const Sprite& sprite, QSize size) {
    size = size.expandedTo({1, 1}).boundedTo({largestSprite, largestSprite});
    return cached({std::string(sprite.name), sprite.accent, size.width(), size.height()}, [&] {
        QSvgRenderer& drawing = drawingOf(sprite);
        if (!drawing.isValid()) {
            return QImage();
        }
        QImage image = transparentImage(size);
        QPainter painter(&image);
        drawing.render(&painter);
        return image;
    });
}

QImage Art::text(const QString& text, const TextStyle& style) {
    const QString shown = text.left(longestText);
    // The quote keeps a text from being taken for the drawing of that name.
    return cached({'"' + shown.toStdString(), style.colour, style.pixelSize * (style.bold ? -1 : 1), style.wrapWidth},
                  [&] {
                      QFont font;
                      font.setPixelSize(std::max(style.pixelSize, 1));
                      font.setBold(style.bold);
                      font.setStyleStrategy(QFont::NoSubpixelAntialias);
                      const int flags = style.wrapWidth > 0 ? Qt::TextWordWrap | Qt::AlignHCenter : Qt::AlignLeft;
                      const QSize size = QFontMetrics(font).boundingRect(0, 0, style.wrapWidth, 0, flags, shown).size();
                      QImage image = transparentImage((size + QSize(2, 0)).boundedTo({largestSprite, largestSprite}));
                      QPainter painter(&image);
                      painter.setFont(font);
                      painter.setPen(QColor::fromRgba(style.colour));
                      painter.drawText(QRect({1, 0}, size), flags, shown);
                      return image;
                  });
}

QImage Art::reduced(const QImage& image, QSize size) {
    size = size.expandedTo({1, 1}).boundedTo(image.size());
    if (qint64{image.width()} * image.height() > mostPixelsForExactSize) {
        const QSize wanted = std::exchange(size, image.size());
        while (size.width() >= 2 * wanted.width() && size.height() >= 2 * wanted.height()) {
            size /= 2;
        }
    }
    if (size == image.size()) {
        return image;
    }
    return cached({{}, image.cacheKey(), size.width(), size.height()},
                  [&] { return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation); });
}

} // namespace leapwright::render
