#include "editor/canvas/canvas.hpp"
#include "editor/view/input/bindings_editor.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/editor.hpp"
#include "editor/window/theme.hpp"

#include <QAction>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>
#include <QSlider>

namespace leapwright {
namespace {

class PlayCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PlayCommands)

public:
    explicit PlayCommands(Editor& editor)
        : QObject(&editor), editor_(editor), settings_(PlaySettings::load(QSettings())) {
        play_ = editor.addAction({"play.toggle", tr("&Play or Stop"), Menu::Play, Qt::Key_F5, "play", "run"},
                                 [this] { canvas().isPlaying() ? canvas().stop() : focused().play(); });
        play_->setCheckable(true);
        editor.addAction({"play.from_pointer", tr("Play &from the Pointer"), Menu::Play, QKeySequence("Shift+F5"),
                          "play-here", "run"},
                         [this] { focused().playFromPointer(); });
        pause_ = editor.addAction({"play.pause", tr("Pa&use"), Menu::Play, Qt::Key_F6, "pause", "run"},
                                  [this] { focused().setPaused(!canvas().isPaused()); });
        pause_->setCheckable(true);
        restart_ = editor.addAction({"play.restart", tr("&Restart"), Menu::Play, Qt::Key_F7, "restart", "run"},
                                    [this] { focused().restart(); });
        mute_ = editor.addAction({"play.mute", tr("&Mute"), Menu::Play, QKeySequence("Ctrl+M"), "sound", "settings"},
                                 [this] { change(&PlaySettings::muted, !settings_.muted); });
        mute_->setCheckable(true);
        editor.addAction({"play.settings", tr("&Sound, Motion and Controls…"), Menu::Play, {}, "keyboard", "settings"},
                         [this] { editSettings(); });

        for (const QAction* checkable : {play_, pause_}) {
            connect(checkable, &QAction::triggered, this, &PlayCommands::refresh);
        }
        connect(&editor, &Editor::currentChanged, this, &PlayCommands::refresh);
        connect(&editor, &Editor::tabAdded, this, [this](const LevelTab* tab) {
            tab->canvas->session().setSettings(settings_);
            connect(tab->canvas, &Canvas::playChanged, this, &PlayCommands::refresh);
        });
    }

private:
    Canvas& canvas() const { return *editor_.canvas(); }

    Canvas& focused() const {
        canvas().setFocus();
        return canvas();
    }

    void refresh() {
        const bool playing = canvas().isPlaying();
        play_->setChecked(playing);
        play_->setIconText(playing ? tr("Stop") : tr("Play"));
        play_->setIcon(themedIcon(playing ? "stop" : "play", &Theme::field));
        play_->setIconVisibleInMenu(false);
        pause_->setEnabled(playing);
        pause_->setChecked(canvas().isPaused());
        restart_->setEnabled(playing);
        mute_->setChecked(settings_.muted);
        mute_->setIcon(themedIcon(settings_.muted ? "mute" : "sound"));
    }

    template <class Type>
    void change(Type PlaySettings::* setting, const Type& value) {
        settings_.*setting = value;
        QSettings store;
        settings_.save(store);
        for (const auto& tab : editor_.tabs()) {
            tab->canvas->session().setSettings(settings_);
        }
        refresh();
    }

    void editSettings() {
        QDialog dialog(editor_.window());
        dialog.setWindowTitle(tr("Sound, Motion and Controls"));
        auto* form = new QFormLayout(&dialog);
        const auto addShare = [&](const QString& title, double PlaySettings::* setting, int mostPercent) {
            auto* slider = new QSlider(Qt::Horizontal);
            slider->setRange(0, mostPercent);
            slider->setValue(qRound(settings_.*setting * 100));
            connect(slider, &QSlider::valueChanged, this, [this, setting](int now) { change(setting, now / 100.0); });
            form->addRow(title, slider);
        };
        const auto addFlag = [&](const QString& title, bool PlaySettings::* setting) {
            auto* box = new QCheckBox(title);
            box->setChecked(settings_.*setting);
            connect(box, &QCheckBox::toggled, this, [this, setting](bool now) { change(setting, now); });
            form->addRow(QString(), box);
        };
        addShare(tr("&Volume"), &PlaySettings::volume, 100);
        addFlag(tr("&Music"), &PlaySettings::music);
        addFlag(tr("&Reduced motion: no shake, squash or dust"), &PlaySettings::reducedMotion);
        addShare(tr("Stick &dead zone"), &PlaySettings::deadZone, 90);
        auto* bindings = new BindingsEditor(settings_.bindings);
        connect(bindings, &BindingsEditor::changed, this,
                [this](const Bindings& now) { change(&PlaySettings::bindings, now); });
        form->addRow(bindings);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        form->addRow(buttons);
        dialog.exec();
    }

    Editor& editor_;
    PlaySettings settings_;
    QAction* play_;
    QAction* pause_;
    QAction* restart_;
    QAction* mute_;
};

} // namespace

void installPlay(Editor& editor) {
    new PlayCommands(editor);
}

} // namespace leapwright
