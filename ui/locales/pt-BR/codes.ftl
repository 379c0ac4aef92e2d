unplayable-not-a-code = Isso não é um código de desafio. Um código é assim: classic-CCA-AAC, com as regras, o início e o objetivo.
unplayable-unknown-rules = Não existem regras chamadas “{ $text }”. Comece o código com classic, reve, cyclic, anticyclic ou adjacent, ou com um movimento proibido, como noAC.
unplayable-not-a-position = “{ $text }” não diz onde ficam os discos. Escreva a letra de um pino para cada disco, como CCA, ou uma torre, como 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] O início tem { $start } disco, mas o objetivo tem { $goal }. Será que falta um pedaço do código?
        [many] O início tem { $start } de discos, mas o objetivo tem { $goal }. Será que falta um pedaço do código?
       *[other] O início tem { $start } discos, mas o objetivo tem { $goal }. Será que falta um pedaço do código?
    }
unplayable-missing-peg = Esse código usa o pino { $peg }, mas as regras dele só têm três pinos.
unplayable-disc-count = Este tipo de desafio pode ter de 1 a { $most } discos.
unplayable-too-long = Esse desafio exige mais de { $most } movimentos! Tente com menos discos.
unplayable-unreachable = Com essas regras, os discos nunca chegam ao objetivo.
unplayable-nothing-to-do = O início já é igual ao objetivo. Mude um dos dois.
unplayable-search-failed = O jogo não conseguiu fazer esse cálculo. Verifique a conexão e tente de novo, ou use menos discos.

copy-button =
    { $kind ->
       *[code] Copiar código
        [link] Copiar link
    }
copy-done = Copiado: { $content }
copy-refused = A cópia não funcionou aqui. Selecione e copie este texto: { $content }
save-failed = Não foi possível salvar o arquivo: { $reason }.

fault-puzzle-count = Uma atividade tem de 1 a { $most } desafios.
fault-puzzle = O desafio { $number } não pode entrar na atividade. { $why }
fault-title = O título pode ter até { $most } caracteres.
fault-name = Digite seu nome ou seu número, com até { $most } caracteres.
fault-not-a-number = Responda a cada pergunta com um número inteiro.
fault-work-full = Não cabem mais movimentos nesta atividade. Entregue do jeito que está.
fault-device-full = Este aparelho já guarda os trabalhos de { $most } alunos. Exclua alguns em Desafios, na aba Turma.
fault-too-much-text = Isso passa de { $megabytes } MB. Adicione as entregas aos poucos.
fault-address = Digite o endereço completo, começando com https://
