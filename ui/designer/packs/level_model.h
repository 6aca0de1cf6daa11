#pragma once

#include "design/level_check.h"
#include "designer/design_document.h"
#include "shell/background.h"

#include <QAbstractListModel>
#include <QIcon>

namespace linkleap {

/// A pack's levels, each with its picture and its verdict. Both are kept by board, so moving a level costs
/// nothing.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{66, 46};

    LevelModel(DesignDocument& document, Background& background, QWidget* owner);

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return rows_; }
    QVariant data(const QModelIndex& index, int role) const override;

    /// Null while it is being checked.
    const LevelCheck* checkOf(const Design::Snapshot& board) const;
    bool isChecking() const { return checking_.isPending(); }
    /// A sentence for each level that cannot be won, or is there twice.
    QStringList faults() const;

signals:
    void checked();

private:
    struct Known {
        std::optional<LevelCheck> check;
        QIcon picture;
    };

    void follow();
    void checkNext();
    /// Empty if there is nothing wrong with it.
    QString faultOf(int level) const;
    QString statusOf(int level) const;

    DesignDocument& document_;
    Background& background_;
    QWidget* owner_;
    mutable std::map<Design::Snapshot, Known> known_;
    Question checking_;
    int rows_ = 0;
};

} // namespace linkleap
