import { t } from '@pallu/messages';
import { ErrorState } from '@pallu/ui';
import { Component, type ReactNode } from 'react';

/** Catches a screen that failed to draw or to download, as an old one does after an update. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <main>
        <ErrorState
          message={t('This page could not be shown.')}
          onRetry={() => location.reload()}
        />
      </main>
    );
  }
}
