import type { ReactNode } from 'react';
import { useFigure } from '@/components/frame/useFigure';
import { DataTable } from '@/components/matrix/DataTable';
import { Readout } from '@/components/ui/Readout';
import { Choice } from '@/components/ui/Choice';
import { WholeField } from '@/components/ui/WholeField';
import { Row, Scroller } from '@/components/ui/layout';
import {
  BYTES_A_NUMBER,
  type PublishedAttention,
  cachedNumbers,
  keptTokens,
  loraOf,
  parametersOf,
  storedModules,
} from '@/lib/config/sizes';
import { sum } from '@/lib/linalg/matrix';
import { namesOf } from '@/lib/model/recorded/subjects';
import { formatBytes } from '@/lib/numbers/bytes';
import { formatCount, formatPercent } from '@/lib/numbers/format';
import { counted } from '@/lib/site/words';
import styles from './design.module.css';
import { yourModel } from './definitions';

function cacheWorking(config: PublishedAttention, tokens: number, bytesANumber: number): string {
  const { keyHeads, headWidth, latent, hasCache } = config;
  if (!hasCache) return 'An encoder takes in a whole text at once, so it keeps no cache.';
  const perToken = latent
    ? `(${latent.rank} latent numbers + ${latent.rotatedWidth} of a shared key)`
    : `2 × ${counted(keyHeads, 'key head')} × ${headWidth}`;
  const groups = keptTokens(config, tokens);
  const kept = groups.map(
    (group) => `${counted(group.layers, 'layer')} × ${formatCount(group.tokens)} tokens`,
  );
  const bytes = formatCount(cachedNumbers(config, tokens) * bytesANumber);
  const windowed = groups.some((group) => group.tokens < tokens)
    ? ' A layer with a window keeps only the tokens in it.'
    : '';
  return `${perToken} × (${kept.join(' + ')}) × ${counted(bytesANumber, 'byte')} = ${bytes} bytes.${windowed}`;
}

/** What the attention holds, what its cache takes, and what a LoRA adds. */
export function DesignCosts({ config }: { config: PublishedAttention }): ReactNode {
  const [{ tokens, type, rank }, , bind] = useFigure(yourModel);
  const { layers } = config;
  const tensors = storedModules(config);
  const parameters = layers * sum(tensors.map(parametersOf));
  const lora = layers * sum(tensors.map((tensor) => loraOf(tensor, rank)));
  return (
    <>
      <Scroller name="Stored tensors">
        <DataTable
          headings={['Stored as', config.isFused ? '[in, out]' : '[out, in]', 'Bias', 'Parameters', 'LoRA']}
          rows={tensors.map((tensor) => [
            <span key="name" translate="no">
              {tensor.name}
            </span>,
            `[${tensor.shape.join(', ')}]`,
            tensor.bias || 'none',
            formatCount(parametersOf(tensor)),
            formatCount(loraOf(tensor, rank)),
          ])}
        />
      </Scroller>
      <Readout
        name="Attention parameters"
        label="Attention parameters:"
        working={`${formatCount(parameters / layers)} in each of ${counted(layers, 'layer')}`}
      >
        {formatCount(parameters)}
      </Readout>
      <Row className={styles.settings}>
        <WholeField name="Tokens" {...bind('tokens')} />
        <Choice name="Number type" options={namesOf(BYTES_A_NUMBER)} {...bind('type')} />
      </Row>
      <Readout
        name="Cache size"
        label="KV cache:"
        working={cacheWorking(config, tokens, BYTES_A_NUMBER[type])}
      >
        {formatBytes(cachedNumbers(config, tokens) * BYTES_A_NUMBER[type])}
      </Readout>
      <Row>
        <WholeField name="LoRA rank" {...bind('rank')} />
      </Row>
      <Readout
        name="LoRA parameters"
        label="LoRA parameters:"
        working={`With one on each stored matrix: ${formatPercent(lora / parameters, 2)} of the attention’s.`}
      >
        {formatCount(lora)}
      </Readout>
    </>
  );
}
