#include "editor/workbench/preset_chooser.hpp"

#include "core/formats/io/paths.hpp"
#include "core/movement/presets.hpp"
#include "editor/document/qt_text.hpp"

#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QStandardItemModel>
#include <QStandardPaths>
#include <QStylePainter>
#include <QUrl>
#include <QWheelEvent>

namespace leapwright {
namespace {

std::filesystem::path presetFile(const QString& name) {
    const QString safe = QString::fromLatin1(QUrl::toPercentEncoding(name, " ", "."));
    return PresetChooser::folder() / toPath(safe + toQt(tuningSuffix));
}

} // namespace

PresetChooser::PresetChooser(Tuner& tuner, QWidget* parent) : QComboBox(parent), tuner_(tuner) {
    setObjectName("presetChooser");
    setAccessibleName(tr("Preset"));
    setToolTip(tr("A preset replaces every tuning value."));
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(24);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    list();
    connect(this, &QComboBox::activated, this, [this](int index) {
        const TuningFile& entry = entries_[itemData(index).toInt()];
        tuner_.usePreset(entry.preset, entry.tuning);
    });
    connect(&tuner, &Tuner::changed, this, &PresetChooser::refresh);
}

std::filesystem::path PresetChooser::folder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "presets";
}

void PresetChooser::list() {
    clear();
    entries_.clear();
    const auto add = [this](TuningFile entry, const QString& summary) {
        addItem(toQt(entry.name), static_cast<int>(entries_.size()));
        setItemData(count() - 1, plainTip(summary), Qt::ToolTipRole);
        entries_.push_back(std::move(entry));
    };
    for (const Preset& preset : presets()) {
        add({std::string(preset.name), std::string(preset.name), preset.tuning}, toUsersLanguage(preset.summary));
    }

    const QFileInfoList files = QDir(toQt(folder())).entryInfoList({"*" + toQt(tuningSuffix)}, QDir::Files);
    if (!files.empty()) {
        insertSeparator(count());
    }
    for (const QFileInfo& info : files) {
        const std::filesystem::path file = toPath(info.filePath());
        if (auto entry = loadTuning(file)) {
            entry->name = entry->name.empty() ? baseNameOf(file) : entry->name;
            add(std::move(*entry), info.filePath());
        } else {
            addItem(tr("%1 (cannot be read)").arg(info.fileName()));
            setItemData(count() - 1, plainTip(toQt(entry.error().message())), Qt::ToolTipRole);
            qobject_cast<QStandardItemModel*>(model())->item(count() - 1)->setEnabled(false);
        }
    }
}

void PresetChooser::refresh() {
    const Level& level = tuner_.level();
    auto entry = std::ranges::find_if(
        entries_, [&](const TuningFile& one) { return one.preset == level.preset && one.tuning == level.tuning; });
    changed_ = entry == entries_.end();
    if (changed_) {
        entry = std::ranges::find(entries_, level.preset, &TuningFile::name);
    }
    setCurrentIndex(findData(static_cast<int>(entry - entries_.begin())));
    update();
}

void PresetChooser::askToSave() {
    const QString name = QInputDialog::getText(window(), tr("Save as Preset"), tr("Name of the preset:")).simplified();
    if (name.isEmpty()) {
        return;
    }
    QMessageBox question(QMessageBox::Question, tr("Save as Preset"), {}, QMessageBox::Yes | QMessageBox::No, window());
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("You already have a preset \"%1\". Replace it?").arg(name));
    if (!QFileInfo::exists(toQt(presetFile(name))) || question.exec() == QMessageBox::Yes) {
        save(name);
    }
}

void PresetChooser::save(const QString& name) {
    QDir().mkpath(toQt(folder()));
    const auto saved = saveTuning({name.toStdString(), tuner_.level().preset, tuner_.level().tuning}, presetFile(name));
    if (!saved) {
        tuner_.workspace().showError(toQt(saved.error().message()));
        return;
    }
    list();
    refresh();
    tuner_.workspace().showMessage(tr("Saved the preset \"%1\"").arg(name), Tone::Good);
}

void PresetChooser::showPopup() {
    list();
    refresh();
    QComboBox::showPopup();
}

void PresetChooser::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    if (changed_) {
        option.currentText = tr("%1, changed").arg(option.currentText);
    }
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void PresetChooser::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace leapwright
