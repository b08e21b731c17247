#include "editor/tiles/tileset_dialog.hpp"

#include "core/edit/tilesets.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tools/marks.hpp"
#include "editor/window/theme.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace leapwright {
namespace {

constexpr QSize previewSize{440, 340};
constexpr int mostTilesInASheet = 1 << 20;

} // namespace

TilesetDialog::TilesetDialog(const std::filesystem::path& file, QImage image, QWidget* parent)
    : QDialog(parent), file_(std::filesystem::absolute(file)), image_(std::move(image)), picture_(new QLabel(this)),
      summary_(new QLabel(this)) {
    setWindowTitle(tr("New Tileset"));
    auto* form = new QFormLayout;
    const auto addField = [&](const char* name, const QString& title, int least, int value) {
        auto* field = new QSpinBox(this);
        field->setObjectName(name);
        field->setRange(least, std::max(image_.width(), image_.height()));
        field->setValue(value);
        field->setSuffix(tr(" px"));
        form->addRow(title, field);
        connect(field, &QSpinBox::valueChanged, this, &TilesetDialog::showCuts);
        return field;
    };
    width_ = addField("tileWidth", tr("Tile &width"), 1, 16);
    height_ = addField("tileHeight", tr("Tile &height"), 1, 16);
    margin_ = addField("margin", tr("&Margin"), 0, 0);
    spacing_ = addField("spacing", tr("&Spacing"), 0, 0);
    form->addRow(summary_);
    // Square tiles stay square as the width is typed.
    connect(width_, &QSpinBox::valueChanged, this, [this, before = width_->value()](int width) mutable {
        if (std::exchange(before, width) == height_->value()) {
            height_->setValue(width);
        }
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    picture_->setAccessibleName(tr("The image with its cuts"));
    summary_->setProperty("role", "faint");
    summary_->setWordWrap(true);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(14);
    grid->addWidget(picture_, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    width_->setFocus();
    width_->selectAll();
    showCuts();
}

void TilesetDialog::beginWith(const Tileset& tileset) {
    setWindowTitle(tr("Change Tileset"));
    width_->setValue(static_cast<int>(tileset.tileSize.x));
    height_->setValue(static_cast<int>(tileset.tileSize.y));
    margin_->setValue(tileset.margin);
    spacing_->setValue(tileset.spacing);
}

Tileset TilesetDialog::tileset() const {
    const ImageFile image{file_, {static_cast<double>(image_.width()), static_cast<double>(image_.height())}};
    return sheetOf(toQt(file_.stem()).toStdString(), image,
                   {static_cast<double>(width_->value()), static_cast<double>(height_->value())}, margin_->value(),
                   spacing_->value());
}

void TilesetDialog::showCuts() {
    const Tileset cut = tileset();
    const int rows = cut.tileCount / std::max(cut.columns, 1);
    accept_->setEnabled(cut.tileCount > 0 && cut.tileCount <= mostTilesInASheet);
    if (accept_->isEnabled()) {
        summary_->setText(tr("%1 × %2 tiles").arg(cut.columns).arg(rows));
    } else {
        summary_->setText(cut.tileCount == 0 ? tr("No whole tile fits.")
                                             : tr("That is more than %L1 tiles.").arg(mostTilesInASheet));
    }

    QPixmap preview(previewSize * devicePixelRatioF());
    preview.setDevicePixelRatio(devicePixelRatioF());
    preview.fill(theme().field);
    QPainter painter(&preview);
    const QSizeF shown = QSizeF(image_.size()).scaled(previewSize - QSize(16, 16), Qt::KeepAspectRatio);
    painter.translate((previewSize.width() - shown.width()) / 2, (previewSize.height() - shown.height()) / 2);
    const double scale = shown.width() / image_.width();
    painter.scale(scale, scale);
    painter.drawImage(0, 0, image_);
    painter.setPen({marks::guide, 0});
    const bool cutsShow = std::min(cut.tileSize.x, cut.tileSize.y) * scale >= 3;
    for (int index = 0; cutsShow && index < cut.tileCount; ++index) {
        const Box tile = cut.sourceOf(index);
        painter.drawRect(QRectF(tile.x, tile.y, tile.width, tile.height));
    }
    painter.end();
    picture_->setPixmap(preview);
}

} // namespace leapwright
