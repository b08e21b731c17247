#include "editor/window/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>

namespace leapwright {
namespace {

Theme darkTheme() {
    return {.dark = true,
            .window = QColor(0x15181f),
            .panel = QColor(0x1f232d),
            .raised = QColor(0x2e3442),
            .field = QColor(0x151820),
            .line = QColor(0x394052),
            .text = QColor(0xe4e8f1),
            .faintText = QColor(0x929bb0),
            .accent = QColor(0x5aa9ff),
            .good = QColor(0x4fd18b),
            .warning = QColor(0xffc14d),
            .bad = QColor(0xff7078)};
}

Theme lightTheme() {
    return {.dark = false,
            .window = QColor(0xdfe3eb),
            .panel = QColor(0xf5f6f9),
            .raised = QColor(0xe2e6ee),
            .field = QColor(0xffffff),
            .line = QColor(0xc4cad8),
            .text = QColor(0x1e2430),
            .faintText = QColor(0x5f6980),
            .accent = QColor(0x1a6fd6),
            .good = QColor(0x12834a),
            .warning = QColor(0xa66400),
            .bad = QColor(0xc92f3b)};
}

Theme& currentTheme() {
    static Theme current = darkTheme();
    return current;
}

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QColor disabledText(const Theme& colours) {
    return mixed(colours.panel, colours.faintText, 0.55F);
}

QColor chosenBackground(const Theme& colours) {
    return mixed(colours.panel, colours.accent, colours.dark ? 0.28F : 0.2F);
}

QByteArray readResource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::* colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }

    void paint(QPainter* painter, const QRect& place, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(place.width(), place.height());
        const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, place);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        const QString colour = colourFor(mode, state).name();
        const QString key = QString("icon %1 %2 %3").arg(name_, colour).arg(side);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            const QString own = ":/icons/" + name_ + ".svg";
            QByteArray svg = readResource(QFile::exists(own) ? own : ":/tool_icons/" + name_ + ".svg");
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            {
                QPainter painter(&picture);
                QSvgRenderer(svg.replace("currentColor", colour.toLatin1())).render(&painter);
            }
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QColor colourFor(QIcon::Mode mode, QIcon::State state) const {
        if (mode == QIcon::Disabled) {
            return disabledText(theme());
        }
        if (colour_ != nullptr) {
            return theme().*colour_;
        }
        return state == QIcon::On ? theme().accent : theme().text;
    }

    QString name_;
    QColor Theme::* colour_;
};

/// Gives dialogs room, and Qt's own file dialog our icons.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool isMargin = metric >= PM_LayoutLeftMargin && metric <= PM_LayoutBottomMargin;
        return isMargin && widget != nullptr && widget->isWindow() ? 16
                                                                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        static const std::map<StandardPixmap, const char*> names{
            {SP_ArrowBack, "file-back"},          {SP_ArrowForward, "file-forward"},
            {SP_FileDialogToParent, "up"},        {SP_FileDialogNewFolder, "add"},
            {SP_FileDialogListView, "file-list"}, {SP_FileDialogDetailedView, "file-details"},
            {SP_LineEditClearButton, "close"}};
        const auto found = names.find(icon);
        return found != names.end() ? themedIcon(found->second) : QProxyStyle::standardIcon(icon, option, widget);
    }
};

/// Inter where it is installed, at the desktop's size unless that is tiny.
QFont editorFont() {
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, disabledText(colours));
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Highlight, chosenBackground(colours));
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::Mid, colours.line);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = QString::fromUtf8(readResource(":/editor.qss"));
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colours.window},
                                                               {"@panel", colours.panel},
                                                               {"@raised", colours.raised},
                                                               {"@hover", mixed(colours.raised, colours.text, 0.08F)},
                                                               {"@field", colours.field},
                                                               {"@line", colours.line},
                                                               {"@text", colours.text},
                                                               {"@faint", colours.faintText},
                                                               {"@disabled", disabledText(colours)},
                                                               {"@chosen", chosenBackground(colours)},
                                                               {"@accent", colours.accent},
                                                               {"@good", colours.good},
                                                               {"@warning", colours.warning},
                                                               {"@bad", colours.bad}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

} // namespace

const Theme& theme() {
    return currentTheme();
}

void applyTheme(bool dark) {
    currentTheme() = dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new EditorStyle);
        QApplication::setFont(editorFont());
    }
    // Replacing one sheet by another makes Qt walk a cache in which closed widgets can linger, and crash.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QIcon themedIcon(const QString& name) {
    return themedIcon(name, nullptr);
}

QIcon themedIcon(const QString& name, QColor Theme::* colour) {
    return QIcon(new TintedIcon(name, colour));
}

} // namespace leapwright
